package dev.colonnade.benchmarks.games.fat;

import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;

/** The components and archetypes of both Colonnade worlds. Three of the forty fields are references. */
final class Parts {
    private Parts() {}

    @Component
    record Body(float wounds, float b, float c, float d) {}

    @Component
    record Pose(float a, float b, float c, float d) {}

    @Component
    record Speed(float a, float b, float c, float d) {}

    @Component
    record Force(float a, float b, float c, float d) {}

    @Component
    record Bounds(float a, float b, float c, float d) {}

    @Component
    record Tint(float a, float b, float c, float d) {}

    @Component
    record Stats(float a, float b, float c, float d) {}

    @Component
    record Sprite(float a, float b, float c, String name) {}

    @Component
    record Sound(float a, float b, float c, String name) {}

    @Component
    record Script(float a, float b, float c, String name) {}

    @Archetype
    record Fat(
            Body body,
            Pose pose,
            Speed speed,
            Force force,
            Bounds bounds,
            Tint tint,
            Stats stats,
            Sprite sprite,
            Sound sound,
            Script script) {}

    @Archetype
    record Thin(Body body) {}

    static Fat fat() {
        return new Fat(
                new Body(0, 0, 0, 0),
                new Pose(0, 0, 0, 0),
                new Speed(0, 0, 0, 0),
                new Force(0, 0, 0, 0),
                new Bounds(0, 0, 0, 0),
                new Tint(0, 0, 0, 0),
                new Stats(0, 0, 0, 0),
                new Sprite(0, 0, 0, "name"),
                new Sound(0, 0, 0, "name"),
                new Script(0, 0, 0, "name"));
    }

    static Thin thin() {
        return new Thin(new Body(0, 0, 0, 0));
    }
}
