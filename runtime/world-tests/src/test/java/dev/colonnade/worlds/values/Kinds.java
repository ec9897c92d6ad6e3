package dev.colonnade.worlds.values;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A world whose fields have every type that saves with no codec, nested in many ways. */
@SuppressWarnings({"ArrayRecordComponent", "NonApiType"}) // Those are the types under test.
final class Kinds {
    private Kinds() {}

    enum Suit {
        HEARTS,
        CLUBS,
        SPADES {}
    }

    record Point(int x, float y) {}

    record Every(boolean a, byte b, short c, char d, int e, long f, float g, double h, Entity who, String text) {}

    record Pair<A, B>(A first, B second) {}

    record Rack<T>(T[] items, List<? extends T> more) {}

    record Tree(String name, List<Tree> children, Optional<Tree> heir) {}

    record Bounded<T extends Shape>(T shape) {}

    /** Its argument is never held, so it needs no form. */
    @SuppressWarnings("UnusedTypeParameter")
    record Id<T>(int number) {}

    sealed interface Shape {}

    sealed interface Polygon extends Shape {}

    record Circle(float radius, Entity owner) implements Shape {}

    record Group(List<Shape> members) implements Shape {}

    record Square(double side) implements Polygon {}

    record Outline(Point[] corners) implements Polygon {}

    enum Basic implements Shape {
        DOT,
        LINE {}
    }

    sealed interface Result<T> {}

    record Ok<V>(V value) implements Result<V> {}

    record Failed<V>(String why) implements Result<V> {}

    @Component
    record Grids(
            boolean[] flags,
            byte[] bytes,
            short[] shorts,
            char[] letters,
            int[][] tiles,
            long[] longs,
            float[] heights,
            double[][][] field,
            String[] names,
            Float[] boxes,
            Entity[] targets,
            Suit[][] suits,
            Point[] points,
            List<Point>[] buckets,
            Shape[] shapes) {}

    @Component
    record Standard(
            UUID id,
            BigInteger whole,
            BigDecimal decimal,
            BitSet bits,
            URI uri,
            Locale locale,
            Currency currency,
            Date date,
            StringBuilder builder,
            AtomicBoolean flag,
            AtomicInteger counter,
            AtomicLong total,
            OptionalInt maybeInt,
            OptionalLong maybeLong,
            OptionalDouble maybeDouble,
            Optional<Optional<Entity>> maybe) {}

    @Component
    record Times(
            Instant instant,
            Duration duration,
            Period period,
            LocalDate day,
            LocalTime time,
            LocalDateTime local,
            OffsetTime offsetTime,
            OffsetDateTime offset,
            ZonedDateTime zoned,
            Year year,
            YearMonth month,
            MonthDay birthday,
            ZoneId zone,
            ZoneOffset zoneOffset) {}

    @Component
    record Lists(
            Collection<Entity> collection,
            ArrayList<Every> arrayList,
            LinkedList<int[]> linked,
            Vector<String> vector,
            Stack<Point> stack,
            CopyOnWriteArrayList<Suit> copied,
            Queue<Shape> queue,
            Deque<Entity> deque,
            ArrayDeque<List<Long>> arrayDeque,
            PriorityQueue<Integer> heap,
            ConcurrentLinkedQueue<String> concurrent,
            ConcurrentLinkedDeque<String> concurrentDeque,
            BlockingQueue<Point> blocking,
            LinkedBlockingDeque<Point> blockingDeque,
            PriorityBlockingQueue<String> blockingHeap) {}

    @Component
    record Sets(
            Set<Point> set,
            HashSet<Set<Entity>> hashed,
            LinkedHashSet<Pair<Suit, Entity>> linked,
            TreeSet<String> tree,
            SortedSet<UUID> sorted,
            NavigableSet<Long> navigable,
            EnumSet<Suit> suits,
            CopyOnWriteArraySet<Integer> copied,
            ConcurrentSkipListSet<Integer> skipping) {}

    @Component
    record Maps(
            Map<Point, List<Shape>> map,
            HashMap<Entity, float[]> hashed,
            LinkedHashMap<String, Optional<Point>> linked,
            LinkedHashMap<Integer, Entity> linkedPairs,
            TreeMap<LocalDate, EnumSet<Suit>> tree,
            SortedMap<Character, Tree> sorted,
            NavigableMap<Double, String> navigable,
            EnumMap<Suit, Map<UUID, Entity>> bySuit,
            ConcurrentMap<String, Integer> concurrent,
            ConcurrentSkipListMap<Integer, Suit> skipping) {}

    @Component
    record Nested(
            Shape shape,
            List<? extends Shape> wild,
            List<Tree> forest,
            Pair<Point, List<Pair<String, Suit[]>>> flattened,
            List<Rack<Point>> racks,
            Rack<? extends Suit> rack,
            Bounded<?> bounded,
            List<Id<Thread>> ids,
            Result<List<Result<Entity>>> result) {}

    @Resource
    record Atlas(Map<String, Shape[]> pages) {}

    @Event
    record Drawn(List<Shape> shapes) {}

    @World(
            components = {Grids.class, Standard.class, Times.class, Lists.class, Sets.class, Maps.class, Nested.class},
            resources = Atlas.class,
            events = Drawn.class)
    interface Zoo {}
}
