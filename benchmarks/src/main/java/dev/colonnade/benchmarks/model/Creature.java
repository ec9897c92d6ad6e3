package dev.colonnade.benchmarks.model;

import dev.colonnade.annotation.Archetype;

/** Three components, and 20 bytes of fields. */
@Archetype
public record Creature(Position position, Velocity velocity, Energy energy) {
    /** Returns the creature that every benchmark has at an index. */
    public static Creature at(int index) {
        // Components first, as the manual advises for JDK 17.
        Position position = new Position(Field.x(index), Field.y(index));
        Velocity velocity = new Velocity(Field.speedX(index), Field.speedY(index));
        Energy energy = new Energy(Field.energy(index));
        return new Creature(position, velocity, energy);
    }
}
