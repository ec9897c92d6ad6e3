package dev.colonnade.worlds.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Table;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;

/** After {@code trimToSize}, no system holds on to a table that it last ran over. */
@Tag("slow")
class DroppedTablesTest {
    @Component
    @Tracked
    record Depth(@Indexed int metres) {}

    @Component
    record Speed(int knots) {}

    @Component
    record Striped() {}

    @Component
    record Spotted() {}

    @Component
    record Spiny() {}

    @Component
    record Glowing() {}

    @Component
    record Blind() {}

    @Archetype
    record Sponge(Depth depth) {}

    @Archetype
    record Eel(Depth depth, Speed speed) {}

    @Archetype
    record Urchin(Depth depth, Spiny spiny) {}

    @Archetype
    record Coral(Depth depth, Glowing glowing) {}

    @View
    record Swimmer(Entity entity, Speed speed) {}

    /** Each system finds its tables in another way. */
    static final class Currents {
        @System
        static Speed drift(Speed speed) {
            return new Speed(speed.knots() + 1);
        }

        @System
        static Speed drag(Speed speed) {
            return new Speed(speed.knots() / 2);
        }

        @System
        static Depth sink(Depth depth) {
            return new Depth(depth.metres() + 1);
        }

        @System
        @Changed(Depth.class)
        static void follow(Depth depth, @Parent Optional<Depth> leader) {}

        @System
        @SortsRows
        static long bySpeed(Speed speed) {
            return speed.knots();
        }

        @System
        static void count(SwimmerQuery swimmers) {
            swimmers.cursor().sortByInt(swimmer -> swimmer.speed().knots()).next();
        }

        @System
        @OnMatch
        void show(Speed speed) {}
    }

    @World(
            systems = Currents.class,
            archetypes = {Sponge.class, Eel.class, Urchin.class, Coral.class},
            components = {Striped.class, Spotted.class, Blind.class})
    interface Reef {}

    private static final List<Record> MARKS =
            List.of(new Striped(), new Spotted(), new Spiny(), new Glowing(), new Blind());

    @Test
    void aWorldThatHadManyTablesKeepsNoMoreThanOneThatHadFew() {
        assertThat(tablesKept(1 << MARKS.size())).isEqualTo(tablesKept(2));
    }

    private static long tablesKept(int kinds) {
        try (ReefWorld world = ReefWorld.builder(new Currents()).build()) {
            Tuning.alwaysFuse(world);
            List<Entity> eels = new ArrayList<>();
            for (int kind = 0; kind < kinds; kind++) {
                Entity eel = world.spawn(new Eel(new Depth(kind), new Speed(kind)));
                eels.add(eel);
                for (int mark = 0; mark < MARKS.size(); mark++) {
                    if ((kind >> mark & 1) != 0) {
                        world.commands().add(eel, MARKS.get(mark));
                    }
                }
            }
            world.tick(1);
            world.restore(world.snapshot());
            world.tick(1);
            // Timed systems are not fused, so their own loops run too.
            world.systems().measure(true);
            world.tick(1);
            eels.forEach(world::despawn);
            world.update();

            world.trimToSize();

            return GraphLayout.parseInstance(world).getClassCounts().count(Table.class);
        }
    }
}
