package dev.colonnade.worlds.commands;

import dev.colonnade.Commands;
import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Pending;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A world whose one system runs whatever a test gives it. */
@World(
        systems = {Dungeon.Early.class, Dungeon.Script.class, Dungeon.Rites.class},
        archetypes = Dungeon.Monster.class,
        components = {Dungeon.Flying.class, Dungeon.Aim.class},
        views = Dungeon.Flyer.class)
interface Dungeon {
    @Component
    record Health(int points) {}

    @Component
    record Speed(float metres) {}

    @Component
    record Flying() {}

    @Component
    record Aim(Entity target) {}

    @Component
    record Stranger() {}

    @Archetype
    record Monster(Health health, Speed speed) {}

    @Archetype
    record Unlisted(Health health) {}

    @Event
    record Doom(Entity target) {}

    @View
    @With(Flying.class)
    record Flyer(Entity entity, Health health) {}

    @Params
    record Tools(Commands commands, Pending<Health> health) {}

    final class Early {
        private Early() {}

        @System
        static void doom(Doom doom, Despawner dead) {
            dead.despawn(doom.target());
        }
    }

    final class Script {
        Consumer<Tools> step = tools -> {};

        @System
        void run(Tools tools) {
            step.accept(tools);
        }
    }

    final class Rites {
        final List<String> calls = new ArrayList<>();
        BiConsumer<Entity, Tools> onFlight = (entity, tools) -> {};

        @System
        @OnAdd(Health.class)
        void gain(Health health) {
            calls.add("add " + health.points());
        }

        @System
        @OnRemove(Health.class)
        void lose(Health health) {
            calls.add("remove " + health.points());
        }

        @System
        @OnAdd(Flying.class)
        void fly(Entity entity, Tools tools) {
            onFlight.accept(entity, tools);
        }
    }
}
