package dev.colonnade.benchmarks.shared;

import dev.colonnade.Commands;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Burning;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Energy;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.system.System;

/** Colonnade's ways to spawn. None reserves room, since a table that no archetype declares cannot. */
final class Forge {
    private Forge() {}

    @Resource
    record Order(int count) {}

    @Archetype
    record Torch(Position position, Velocity velocity, Energy energy, Burning burning) {}

    static final class Drafting {
        private Drafting() {}

        @System
        static void spawn(Order order, Commands commands) {
            for (int i = 0; i < order.count(); i++) {
                commands.draft()
                        .with(new Position(Field.x(i), Field.y(i)))
                        .with(new Velocity(Field.speedX(i), Field.speedY(i)))
                        .with(new Energy(Field.energy(i)))
                        .with(new Burning(Field.DAMAGE))
                        .spawn();
            }
        }
    }

    static final class Casting {
        private Casting() {}

        @System
        static void spawn(Order order, Spawner<Torch> torches) {
            for (int i = 0; i < order.count(); i++) {
                Position position = new Position(Field.x(i), Field.y(i));
                Velocity velocity = new Velocity(Field.speedX(i), Field.speedY(i));
                Energy energy = new Energy(Field.energy(i));
                Burning burning = new Burning(Field.DAMAGE);
                torches.spawn(new Torch(position, velocity, energy, burning));
            }
        }
    }

    @World(
            systems = Drafting.class,
            components = {Position.class, Velocity.class, Energy.class, Burning.class})
    interface Smithy {}

    @World(systems = Casting.class)
    interface Foundry {}

    static Simulation open(Maker maker, int entities) {
        Order order = new Order(entities);
        if (maker == Maker.SPAWNER) {
            return Simulation.of(FoundryWorld.builder().set(order).build());
        }
        SmithyWorld world = SmithyWorld.builder().set(order).build();
        if (maker == Maker.QUEUED_DRAFT) {
            return Simulation.of(world);
        }
        return new Simulation() {
            @Override
            public void tick() {
                Drafting.spawn(order, world.commands());
            }

            @Override
            public Digest digest() {
                return Digest.of(world);
            }

            @Override
            public void close() {
                world.close();
            }
        };
    }
}
