package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.World;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Only tables in use count against the limit. A change that needs one too many is dropped and reported. */
class TableLimitTest {
    private static final int LIMIT = 65_535;

    /** The one combination that a full world lacks. */
    private static final int ALL_BITS = 65_535;

    @Component
    record BitA() {}

    @Component
    record BitB() {}

    @Component
    record BitC() {}

    @Component
    record BitD() {}

    @Component
    record BitE() {}

    @Component
    record BitF() {}

    @Component
    record BitG() {}

    @Component
    record BitH() {}

    @Component
    record BitI() {}

    @Component
    record BitJ() {}

    @Component
    record BitK() {}

    @Component
    record BitL() {}

    @Component
    record BitM() {}

    @Component
    record BitN() {}

    @Component
    record BitO() {}

    @Component
    record BitP() {}

    @Component
    record Mark(int bits) {}

    @Component
    @Sparse
    record Wet() {}

    @World(
            components = {
                BitA.class,
                BitB.class,
                BitC.class,
                BitD.class,
                BitE.class,
                BitF.class,
                BitG.class,
                BitH.class,
                BitI.class,
                BitJ.class,
                BitK.class,
                BitL.class,
                BitM.class,
                BitN.class,
                BitO.class,
                BitP.class,
                Mark.class,
                Wet.class
            })
    interface Lattice {}

    private static final List<Record> BITS = List.of(
            new BitA(),
            new BitB(),
            new BitC(),
            new BitD(),
            new BitE(),
            new BitF(),
            new BitG(),
            new BitH(),
            new BitI(),
            new BitJ(),
            new BitK(),
            new BitL(),
            new BitM(),
            new BitN(),
            new BitO(),
            new BitP());

    private final LatticeWorld world = LatticeWorld.builder().build();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void emptyTablesDoNotPileUp() {
        walk(10_000);

        assertThat(world.schema().tables()).hasSizeLessThan(5000);
    }

    @Test
    void aSnapshotOutlivesItsTables() {
        List<Entity> entities = fill(1, 100);
        Snapshot snapshot = world.snapshot();
        String saved = Camp.text(world);
        world.clear();
        world.update();
        world.trimToSize();
        fill(200, 300);

        world.restore(snapshot);

        assertThat(Camp.text(world)).isEqualTo(saved);
        assertThat(entities).allMatch(this::hasItsBits);
    }

    @Test
    @Tag("slow")
    void oneEntityCanPassThroughMoreTablesThanTheLimit() {
        Entity walker = walk(LIMIT + 1);

        // A Gray code ends on the last bit alone.
        assertThat(world.schema().componentsOf(walker)).containsExactly("BitP");
    }

    @Test
    @Tag("slow")
    void atTheLimitOneChangeIsDroppedAndTheRestLand() {
        List<Entity> entities = fill(0, LIMIT);
        Entity nearlyAll = entities.get(ALL_BITS - 1);
        Entity second = spawn(ALL_BITS - 1);

        world.entity(entities.get(1)).add(new Wet());
        world.entity(nearlyAll).add(new BitA());
        world.despawn(second);

        assertRefused(world::update, "at most 65535 combinations", "@Sparse");
        assertRefused(() -> spawn(ALL_BITS), "at most 65535 combinations");
        assertThat(world.size()).isEqualTo(LIMIT);
        assertThat(world.entities(Wet.class)).containsExactly(entities.get(1));
        assertThat(entities).allMatch(this::hasItsBits);

        // A table that empties makes room within the same landing.
        world.despawn(entities.get(7));
        world.entity(nearlyAll).add(new BitA());
        world.update();
        assertThat(world.entity(nearlyAll).hasBitA()).isTrue();
    }

    @Test
    @Tag("slow")
    void aFullWorldRestoresAndLoadsAnotherFullSetOfTables() {
        List<Entity> entities = fill(0, LIMIT);
        Snapshot first = world.snapshot();
        long firstChecksum = world.checksum();
        world.despawn(entities.get(0));
        world.update();
        spawn(ALL_BITS);
        String second = Camp.text(world);
        long secondChecksum = world.checksum();

        world.restore(first);
        assertThat(world.checksum()).isEqualTo(firstChecksum);
        assertThat(entities).allMatch(this::hasItsBits);

        world.load(Camp.stream(second));
        assertThat(world.checksum()).isEqualTo(secondChecksum);
        assertThat(world.entities()).hasSize(LIMIT).allMatch(this::hasItsBits);
    }

    @Test
    @Tag("slow")
    void aSpawnThatIsDroppedLeavesNoLinkAndTheWorldSavesAndReplays() {
        List<Entity> entities = fill(0, LIMIT);
        Entity child = entities.get(0);
        Entity sibling = entities.get(1);
        String start = Camp.text(world);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        world.record(log, 1);
        world.systems().register("last", (self, dt) -> {
            self.hierarchy().attach(child, spawn(ALL_BITS));
            self.hierarchy().attach(sibling, spawn(ALL_BITS));
            spawn(0);
        });

        assertRefused(() -> world.tick(1), "at most 65535 combinations");

        assertThat(world.size()).isEqualTo(LIMIT + 1);
        assertThat(world.hierarchy().parent(child)).isEqualTo(Entity.NONE);
        assertThat(world.hierarchy().parent(sibling)).isEqualTo(Entity.NONE);
        try (LatticeWorld twin = LatticeWorld.builder().load(Camp.stream(Camp.text(world)))) {
            assertThat(twin.checksum()).isEqualTo(world.checksum());
            twin.load(Camp.stream(start));
            assertThat(twin.replay(Camp.stream(log.toString(UTF_8)), Long.MAX_VALUE)
                            .ending())
                    .isEqualTo(ReplayReport.Ending.FAILED);
        }
    }

    /** Takes one entity through so many combinations, by a Gray code. */
    private Entity walk(int combinations) {
        Entity walker = world.spawn();
        for (int step = 1; step < combinations; step++) {
            Record bit = BITS.get(Integer.numberOfTrailingZeros(step));
            if (world.entity(walker).has(bit.getClass())) {
                world.commands().remove(walker, bit.getClass());
            } else {
                world.commands().add(walker, bit);
            }
            world.update();
        }
        return walker;
    }

    private List<Entity> fill(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::spawn).toList();
    }

    private Entity spawn(int bits) {
        Draft draft = world.commands().draft().with(new Mark(bits));
        IntStream.range(0, BITS.size()).filter(bit -> (bits >> bit & 1) != 0).forEach(bit -> draft.with(BITS.get(bit)));
        return draft.spawn();
    }

    private boolean hasItsBits(Entity entity) {
        LatticeEntity handle = world.entity(entity);
        return handle.getMark().bits()
                == IntStream.range(0, BITS.size())
                        .filter(bit -> handle.has(BITS.get(bit).getClass()))
                        .map(bit -> 1 << bit)
                        .sum();
    }
}
