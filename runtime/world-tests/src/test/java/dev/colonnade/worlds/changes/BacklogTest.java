package dev.colonnade.worlds.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static final int SINGERS = 100_000;

    @Component
    record Voice() {}

    @Archetype
    record Singer(Voice voice) {}

    @Event
    record Note(Entity singer) {}

    @Resource
    record Heard(int notes) {}

    static final class Singing {
        @System
        static Heard listen(Events<Note> notes) {
            return new Heard(notes.size());
        }

        @System
        @With(Voice.class)
        static Optional<Note> sing(Entity self) {
            return Optional.of(new Note(self));
        }
    }

    static final class Lights {
        @System
        void shine(Time time) {}
    }

    static final class Stage {
        @System
        static void clear(Despawner despawner) {}
    }

    @World(
            systems = Singing.class,
            archetypes = Singer.class,
            phases = {@Phase(name = "draw", systems = Lights.class), @Phase(name = "tidy", systems = Stage.class)})
    interface Choir {}

    @Test
    void anEventFromEachEntityOfALargeWorldOutlastsAnotherPhase() {
        assertThat(heardAfter(world -> world.tidy(0), ChoirWorld.builder(new Lights())))
                .isEqualTo(SINGERS);
    }

    @Test
    void aStatedBacklogDoesNotGrowWithTheWorld() {
        assertThat(heardAfter(
                        world -> world.tidy(0), ChoirWorld.builder(new Lights()).eventBacklog(65_536)))
                .isEqualTo(65_536);
    }

    @Test
    void aDrawTakesNoEventFromTheSimulation() {
        assertThat(heardAfter(
                        world -> world.draw(0), ChoirWorld.builder(new Lights()).eventBacklog(10)))
                .isEqualTo(SINGERS);
    }

    private static int heardAfter(Consumer<ChoirWorld> between, ChoirWorld.Builder builder) {
        try (ChoirWorld world = builder.set(new Heard(0)).build()) {
            world.spawnSinger(SINGERS, i -> new Singer(new Voice()));
            world.tick(1);
            between.accept(world);
            world.tick(1);
            return world.getHeard().notes();
        }
    }
}
