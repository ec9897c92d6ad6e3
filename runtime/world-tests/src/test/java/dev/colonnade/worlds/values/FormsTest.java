package dev.colonnade.worlds.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import dev.colonnade.worlds.values.Kinds.Circle;
import dev.colonnade.worlds.values.Kinds.Point;
import dev.colonnade.worlds.values.Kinds.Shape;
import dev.colonnade.worlds.values.Kinds.Square;
import dev.colonnade.worlds.values.Kinds.Suit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The forms that the manual promises, and what is refused because it would not load as it is. */
@SuppressWarnings({"ArrayRecordComponent", "NonApiType", "serial"}) // Those are the types under test.
class FormsTest {
    record Chain(List<Chain> next) {}

    record Cached(int id, @Transient String label) {}

    record Strict(String name, @Transient Object handle) {
        Strict {
            Objects.requireNonNull(handle, "handle");
        }
    }

    static final class Walk {
        record Start() implements Move {}
    }

    static final class Jump {
        record Start() implements Move {}
    }

    sealed interface Move {}

    @Component
    record Mixed(Shape shape, Optional<Point> at, byte[] bytes, EnumMap<Suit, UUID> ids, List<Move> moves) {}

    @Component
    record Jobs(Queue<Integer> queue) {}

    @Component
    record Pile(Collection<String> items) {}

    @Component
    record Ranks(SortedSet<String> names) {}

    @Component
    record Recent(LinkedHashMap<String, Integer> uses) {}

    @Component
    record Counts(HashMap<String, Integer> byName) {}

    @Component
    record Chains(List<Chain> next) {}

    @Component
    record Caches(Set<Cached> set, Map<Cached, String> map) {}

    @Component
    record Names(Map<String, Integer> map) {}

    @Component
    record Masks(Set<int[]> set) {}

    @Component
    record Handles(List<Strict> all) {}

    @Component
    record Odd(BigInteger whole, BigDecimal decimal, Locale locale) {}

    @World(
            components = {
                Mixed.class,
                Jobs.class,
                Pile.class,
                Ranks.class,
                Recent.class,
                Counts.class,
                Chains.class,
                Caches.class,
                Names.class,
                Masks.class,
                Handles.class,
                Odd.class
            })
    interface Forms {}

    private final FormsWorld world = FormsWorld.builder().build();
    private final Entity entity = world.spawn();

    @SuppressWarnings("unchecked")
    private <C> Class<C> put(C component) {
        Class<C> type = (Class<C>) component.getClass();
        world.entity(entity).add(type, component);
        world.update();
        return type;
    }

    private <C> C reloaded(C component) {
        Class<C> type = put(component);
        FormsWorld loaded = FormsWorld.builder().load(Saves.stream(Saves.text(world)));
        assertThat(loaded.checksum()).isEqualTo(world.checksum());
        return loaded.lookup(type).get(entity);
    }

    private long checksum(Object component) {
        put(component);
        return world.checksum();
    }

    private void assertRefused(Object component, String... words) {
        Class<?> type = put(component);
        assertThatThrownBy(() -> Saves.text(world))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll(words);
        assertThatThrownBy(() -> world.entity(entity).toJson()).hasMessageContainingAll(words);
        world.entity(entity).remove(type);
        world.update();
    }

    private void assertUnreadable(String components, String... words) {
        assertThatThrownBy(() -> world.spawnJson(Saves.prefab(components)))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll(words);
    }

    private static Mixed mixed() {
        return new Mixed(
                new Square(2),
                Optional.of(new Point(1, 0.5f)),
                new byte[] {-1},
                new EnumMap<>(Map.of(Suit.CLUBS, new UUID(0, 1))),
                List.of(new Walk.Start(), new Jump.Start()));
    }

    @Test
    void valuesAreSpelledAsTheManualSays() {
        assertThat(reloaded(mixed()).moves()).isEqualTo(mixed().moves());

        assertThat(world.entity(entity).toJson())
                .contains(Saves.json("{'shape': {'Square': {'side': 2.0}}, 'at': [{'x': 1, 'y': 0.5}], 'bytes': [-1],"
                        + " 'ids': {'CLUBS': '00000000-0000-0000-0000-000000000001'},"
                        + " 'moves': [{'Walk.Start': {}}, {'Jump.Start': {}}]}"));
    }

    /** A codec's result is hashed as the first release did it, so this ties the new forms to those pinned values. */
    @Test
    void aValueCountsInTheChecksumAsItsSavedFormDoes() {
        FormsWorld spelled = FormsWorld.builder()
                .codec(Shape.class, constant(Map.of("Square", Map.of("side", 2.0))))
                .codec(Optional.class, constant(List.of(Map.of("x", 1, "y", 0.5f))))
                .codec(byte[].class, constant(List.of(-1)))
                .codec(EnumMap.class, constant(Map.of("CLUBS", "00000000-0000-0000-0000-000000000001")))
                .build();
        spelled.entity(spelled.spawn()).add(mixed());
        spelled.update();

        assertThat(checksum(mixed())).isEqualTo(spelled.checksum());
    }

    private static <T> Codec<T> constant(Object form) {
        return new Codec<>() {
            @Override
            public Object encode(T value) {
                return form;
            }

            @Override
            public T decode(SavedValue saved) {
                throw new UnsupportedOperationException();
            }
        };
    }

    @Test
    void orderIsInTheChecksumOnlyWhereTheDeclaredTypePromisesIt() {
        LinkedHashMap<String, Integer> ab = new LinkedHashMap<>(new TreeMap<>(Map.of("a", 1, "b", 2)));
        LinkedHashMap<String, Integer> ba = new LinkedHashMap<>(new TreeMap<>(ab).descendingMap());

        assertThat(checksum(new Recent(ab))).isNotEqualTo(checksum(new Recent(ba)));
        assertThat(checksum(new Counts(ab))).isEqualTo(checksum(new Counts(ba)));
        assertThat(checksum(new Pile(ab.keySet()))).isEqualTo(checksum(new Pile(ba.keySet())));
        assertThat(checksum(new Pile(List.of("a", "b")))).isNotEqualTo(checksum(new Pile(List.of("b", "a"))));
    }

    @Test
    void aQueueKeepsItsDiscipline() {
        Queue<Integer> heap =
                reloaded(new Jobs(new PriorityQueue<>(List.of(5, 3)))).queue();
        long asHeap = world.checksum();
        Queue<Integer> line =
                reloaded(new Jobs(new ArrayDeque<>(List.of(3, 5)))).queue();
        heap.add(1);
        line.add(1);

        assertThat(List.of(heap.remove(), line.remove())).containsExactly(1, 3);
        assertThat(world.checksum()).isNotEqualTo(asHeap);
    }

    @Test
    void behaviourThatNoFileHoldsIsRefused() {
        assertRefused(new Ranks(new TreeSet<>(Comparator.reverseOrder())), "Ranks.names", "TreeSet with a comparator");
        assertRefused(new Jobs(new PriorityQueue<>(Comparator.reverseOrder())), "Jobs.queue", "comparator");
        assertRefused(new Pile(new PriorityQueue<>(Comparator.reverseOrder())), "Pile.items", "comparator");
        assertRefused(new Jobs(new LinkedBlockingQueue<>(4)), "Jobs.queue", "capacity");
        assertRefused(new Jobs(new ArrayBlockingQueue<>(4)), "Jobs.queue", "ArrayBlockingQueue");
        assertRefused(new Pile(Collections.asLifoQueue(new ArrayDeque<>())), "Pile.items", "codec(Collection.class");
        assertRefused(new Recent(new LinkedHashMap<>(4, 1, true)), "Recent.uses", "access order");
        assertRefused(new Recent(new LinkedHashMap<>() {}), "Recent.uses", "plain LinkedHashMap");
        assertThat(reloaded(new Ranks(new TreeSet<String>(Comparator.naturalOrder())))
                        .names())
                .isEmpty();
    }

    @Test
    @SuppressWarnings("IdentityHashMapUsage")
    void membersThatWouldLoadAsOneAreRefused() {
        Set<Cached> twins = Set.of(new Cached(1, "a"), new Cached(1, "b"), new Cached(2, "b"));
        int[] mask = {1};
        Map<String, Integer> byIdentity = new IdentityHashMap<>();
        byIdentity.put(String.valueOf(new char[] {'k'}), 1);
        byIdentity.put(String.valueOf(new char[] {'k'}), 2);

        assertRefused(new Caches(twins, null), "Caches.set", "Two of its members", "\"id\": 1");
        assertRefused(
                new Caches(null, Map.of(new Cached(1, "a"), "", new Cached(1, "b"), "")), "Caches.map", "its keys");
        assertRefused(new Names(byIdentity), "Names.map", "its keys");
        assertThat(reloaded(new Masks(Set.of(mask, mask.clone()))).set()).hasSize(2);
    }

    @Test
    void aConstructorThatNeedsATransientFieldIsFoundAtTheSave() {
        assertRefused(new Handles(List.of(new Strict("a", "open"))), "Handles.all", "Strict", "@Transient", "handle");
    }

    @Test
    @SuppressWarnings("deprecation") // Only this constructor makes an ill-formed locale.
    void textsThatWouldNotLoadAreRefused() {
        assertRefused(new Odd(BigInteger.TEN.pow(100_000), null, null), "Odd.whole", "100000");
        assertRefused(new Odd(null, null, new Locale("not a language")), "Odd.locale");
        assertRefused(new Names(Map.of("k".repeat(16_000_001), 1)), "Names.map", "16000000");
        assertUnreadable("'Odd': {'whole': '" + "1".repeat(100_001) + "'}", "Odd.whole", "100000");
    }

    private static Chains chain(int links) {
        List<Chain> next = List.of();
        for (int i = 0; i < links; i++) {
            next = List.of(new Chain(next));
        }
        return new Chains(next);
    }

    @Test
    void whateverDepthSavesAlsoReplaysFromALog() {
        world.update();
        String start = Saves.text(world);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = world.record(log, 1);
        assertThat(reloaded(chain(59))).isEqualTo(chain(59));
        world.restore(world.snapshot());
        recording.close();

        FormsWorld replayed = FormsWorld.builder().load(Saves.stream(start));
        replayed.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);

        assertThat(replayed.entity(entity).getChains()).isEqualTo(chain(59));
        assertRefused(chain(60), "Chains.next", "120 deep");
    }

    @Test
    void aValueThatContainsItselfLeavesThePreviousFileWhole(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("save.json");
        List<Chain> loop = new ArrayList<>();
        put(new Chains(loop));
        world.save(file);
        String good = Files.readString(file);
        long checksum = world.checksum();
        loop.add(new Chain(loop));

        assertThatThrownBy(() -> world.save(file)).hasMessageContainingAll("Chains.next", "contains itself");
        assertThatThrownBy(world::checksum).hasMessageContaining("contains itself");
        assertThat(file).hasContent(good);
        loop.clear();
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void aWrongFileIsNamedWithItsPlace() {
        assertUnreadable("'Mixed': {'shape': {'java.lang.Thread': {}}}", "Mixed.shape", "unknown", "Circle", "Square");
        assertUnreadable("'Mixed': {'shape': {}}", "Mixed.shape", "found none");
        assertUnreadable("'Mixed': {'shape': {'Basic': 'DOT', 'Square': {}}}", "shape.Square", "a second");
        assertUnreadable("'Mixed': {'shape': {'Square': null}}", "shape.Square", "found null");
        assertUnreadable("'Mixed': {'shape': {'Square': {'side': null}}}", "Square.side", "a number");
        assertUnreadable("'Mixed': {'at': [null]}", "at[0]", "cannot hold null");
        assertUnreadable("'Mixed': {'at': [{'x': 1, 'y': 2}, 3]}", "at[1]", "at most one");
        assertUnreadable("'Mixed': {'bytes': [0, 128]}", "bytes[1]", "-128 to 127");
        assertUnreadable("'Mixed': {'ids': {'CLUBS': '1-2-3-4-5'}}", "ids.CLUBS", "UUID");
        assertUnreadable("'Mixed': {'ids': [[null, null]]}", "ids[0]", "cannot hold null");
        assertUnreadable("'Mixed': {'ids': [['CLUBS']]}", "ids[0]", "found 1 elements");
        assertUnreadable("'Jobs': {'queue': [1, null]}", "queue[1]", "ArrayDeque cannot hold null");
        assertUnreadable("'Jobs': {'queue': {'Set': []}}", "queue.Set", "a class of Queue");
        assertUnreadable("'Counts': {'byName': {'a': 1, 'a': 2}}", "byName.a");
        assertUnreadable("'Handles': {'all': [{'name': 'a'}]}", "all[0]", "The constructor of Strict threw");
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aLongArrayKeepsEveryElement() {
        byte[] bytes = new byte[150_001];
        new Random(1).nextBytes(bytes);

        assertThat(reloaded(new Mixed(new Circle(1, entity), Optional.empty(), bytes, null, null))
                        .bytes())
                .isEqualTo(bytes);
    }

    @Test
    void aWriteByNameRefusesAWrongElementInAnyCollection() {
        put(new Jobs(null));

        assertThatThrownBy(() -> world.entity(entity).setData(Map.of("Jobs.queue", new ArrayDeque<>(List.of("text")))))
                .hasMessageContaining("Jobs.queue");
    }
}
