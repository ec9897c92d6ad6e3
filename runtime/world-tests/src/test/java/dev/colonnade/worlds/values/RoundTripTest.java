package dev.colonnade.worlds.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random values of every type come back as they were, by each way that a value leaves a world. */
class RoundTripTest {
    private static final List<Class<?>> COMPONENTS = List.of(
            Kinds.Grids.class,
            Kinds.Standard.class,
            Kinds.Times.class,
            Kinds.Lists.class,
            Kinds.Sets.class,
            Kinds.Maps.class,
            Kinds.Nested.class);

    private final ZooWorld world =
            ZooWorld.builder().set(new Kinds.Atlas(Map.of())).build();
    private final List<Entity> entities = List.of(world.spawn(), world.spawn(), world.spawn());

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    private RandomValues fill(int seed) {
        RandomValues values = new RandomValues(seed, entities);
        for (Entity entity : entities) {
            COMPONENTS.forEach(type -> add(entity, type, values));
        }
        world.set(values.of(Kinds.Atlas.class));
        world.send(values.of(Kinds.Drawn.class));
        world.update();
        return values;
    }

    private <C> void add(Entity entity, Class<C> type, RandomValues values) {
        world.entity(entity).add(type, values.of(type));
    }

    private static List<Object> components(ZooWorld of, Entity entity) {
        return COMPONENTS.stream()
                .<Object>map(type -> of.lookup(type).get(entity))
                .toList();
    }

    private String state(ZooWorld of) {
        return of.checksum()
                + Spelling.of(of.getAtlas())
                + Spelling.of(
                        entities.stream().map(entity -> components(of, entity)).toList());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSaveGivesTheSameValuesAndChecksum(int seed) {
        RandomValues values = fill(seed);
        add(entities.get(0), Kinds.Nested.class, values);

        ZooWorld loaded = ZooWorld.builder().load(Saves.stream(Saves.text(world)));

        assertThat(state(loaded)).isEqualTo(state(world));
        loaded.update();
        world.update();
        assertThat(state(loaded)).isEqualTo(state(world));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aMigrationSeesThemAsTreesAndLosesNothing(int seed) {
        fill(seed);
        List<String> seen = new ArrayList<>();

        ZooWorld loaded = ZooWorld.builder()
                .migration(
                        1,
                        components -> components.keys().forEach(name -> {
                            seen.add(name);
                            components.put(name, components.get(name));
                        }))
                .load(Saves.stream(Saves.text(world)));

        assertThat(seen).hasSize(COMPONENTS.size() * entities.size());
        assertThat(state(loaded)).isEqualTo(state(world));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLogReplaysWritesARestoreAndALoad(int seed) {
        world.update();
        String start = Saves.text(world);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = world.record(log, 1);
        fill(seed);
        world.tick(1);
        Snapshot snapshot = world.snapshot();
        String before = state(world);
        fill(seed + 1000);
        world.tick(1);
        assertThat(state(world)).isNotEqualTo(before);
        world.restore(snapshot);
        assertThat(state(world)).isEqualTo(before);
        world.load(Saves.stream(Saves.text(world)));
        world.set(new RandomValues(seed, entities).of(Kinds.Atlas.class));
        world.tick(1);
        recording.close();

        ZooWorld replayed = ZooWorld.builder().load(Saves.stream(start));
        ReplayReport report = replayed.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);

        assertThat(report.ending()).isEqualTo(ReplayReport.Ending.COMPLETE);
        assertThat(state(replayed)).isEqualTo(state(world));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPrefabsReferencesToItselfFollowItAtAnyDepth(int seed) {
        fill(seed);
        Entity original = entities.get(1);

        Entity copy = world.spawnJson(world.entity(original).toJson());

        assertThat(Spelling.of(components(world, copy)))
                .isEqualTo(Spelling.of(components(world, original), entity -> entity.equals(original) ? copy : entity))
                .contains(copy.toString());
    }
}
