package dev.colonnade.worlds.values;

import dev.colonnade.Entity;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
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
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a random value of a declared type by reflection, so that it shares nothing with the code under test. */
@SuppressWarnings({"JavaUtilDate", "UnnecessaryStringBuilder"})
final class RandomValues {
    private static final int MAX_DEPTH = 6;

    private static final Map<Class<?>, Class<?>> USUAL = Map.ofEntries(
            Map.entry(Collection.class, ArrayList.class),
            Map.entry(List.class, ArrayList.class),
            Map.entry(Queue.class, ArrayDeque.class),
            Map.entry(Deque.class, ArrayDeque.class),
            Map.entry(BlockingQueue.class, LinkedBlockingQueue.class),
            Map.entry(Set.class, LinkedHashSet.class),
            Map.entry(SortedSet.class, TreeSet.class),
            Map.entry(NavigableSet.class, TreeSet.class),
            Map.entry(Map.class, LinkedHashMap.class),
            Map.entry(SortedMap.class, TreeMap.class),
            Map.entry(NavigableMap.class, TreeMap.class),
            Map.entry(ConcurrentMap.class, ConcurrentHashMap.class));

    /** A type with no variables and no wildcards. An array has its element as its argument. */
    private record Exact(Class<?> raw, List<Exact> arguments) {}

    private final Random random;
    private final List<Entity> entities;

    RandomValues(long seed, List<Entity> entities) {
        random = new Random(seed);
        this.entities = entities;
    }

    <T> T of(Class<T> record) {
        try {
            return record.cast(make(exact(record, Map.of()), 0));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Exact exact(Type type, Map<String, Exact> variables) {
        if (type instanceof ParameterizedType generic) {
            return new Exact(
                    (Class<?>) generic.getRawType(),
                    Stream.of(generic.getActualTypeArguments())
                            .map(argument -> exact(argument, variables))
                            .toList());
        } else if (type instanceof WildcardType wildcard) {
            return exact(wildcard.getUpperBounds()[0], variables);
        } else if (type instanceof TypeVariable<?> variable) {
            Exact argument = Objects.requireNonNull(variables.get(variable.getName()));
            return argument.raw() == Object.class ? exact(variable.getBounds()[0], variables) : argument;
        } else if (type instanceof GenericArrayType array) {
            Exact element = exact(array.getGenericComponentType(), variables);
            return new Exact(element.raw().arrayType(), List.of(element));
        }
        Class<?> raw = (Class<?>) type;
        return new Exact(raw, raw.isArray() ? List.of(exact(raw.getComponentType(), variables)) : List.of());
    }

    private @Nullable Object orNull(Exact type, int depth) throws ReflectiveOperationException {
        return !type.raw().isPrimitive() && random.nextInt(8) == 0 ? null : make(type, depth);
    }

    private int size(int depth) {
        return depth >= MAX_DEPTH ? 0 : random.nextInt(depth < 2 && random.nextInt(10) == 0 ? 40 : 4);
    }

    private Object make(Exact type, int depth) throws ReflectiveOperationException {
        Class<?> raw = type.raw();
        if (raw.isEnum()) {
            return pick(raw.getEnumConstants());
        } else if (raw.isRecord()) {
            return record(type, depth);
        } else if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), size(depth));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, orNull(type.arguments().get(0), depth + 1));
            }
            return array;
        } else if (raw.isSealed() && raw.isInterface()) {
            return make(new Exact(pick(raw.getPermittedSubclasses()), type.arguments()), depth);
        } else if (raw == Optional.class) {
            return size(depth) == 0
                    ? Optional.empty()
                    : Optional.of(make(type.arguments().get(0), depth + 1));
        } else if (Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)) {
            return container(type, depth);
        }
        return scalar(raw.getSimpleName());
    }

    private Object record(Exact type, int depth) throws ReflectiveOperationException {
        Map<String, Exact> variables = new HashMap<>();
        for (int i = 0; i < type.arguments().size(); i++) {
            variables.put(
                    type.raw().getTypeParameters()[i].getName(),
                    type.arguments().get(i));
        }
        RecordComponent[] components = type.raw().getRecordComponents();
        @Nullable Object[] fields = new Object[components.length];
        for (int i = 0; i < fields.length; i++) {
            Exact field = exact(components[i].getGenericType(), variables);
            // A flattened record cannot be null.
            fields[i] = depth < 2 && field.raw().isRecord() ? make(field, depth + 1) : orNull(field, depth + 1);
        }
        Constructor<?> constructor = type.raw().getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.newInstance(fields);
    }

    @SuppressWarnings("unchecked")
    private Object container(Exact type, int depth) throws ReflectiveOperationException {
        Class<?> raw = USUAL.getOrDefault(type.raw(), type.raw());
        if (type.raw() == Collection.class || type.raw() == Queue.class) {
            raw = pick(raw, LinkedList.class, type.raw() == Queue.class ? raw : LinkedHashSet.class);
        }
        Object container = raw == EnumSet.class
                ? EnumSet.noneOf(Kinds.Suit.class)
                : raw == EnumMap.class
                        ? new EnumMap<Kinds.Suit, Object>(Kinds.Suit.class)
                        : raw.getConstructor().newInstance();
        boolean takesNull = container instanceof List || container instanceof HashSet || container instanceof HashMap;
        for (int i = size(depth); i > 0; i--) {
            Exact first = type.arguments().get(0);
            Object item = takesNull ? orNull(first, depth + 1) : make(first, depth + 1);
            if (container instanceof Map) {
                ((Map<@Nullable Object, Object>) container)
                        .put(item, make(type.arguments().get(1), depth + 1));
            } else {
                ((Collection<@Nullable Object>) container).add(item);
            }
        }
        return container;
    }

    private Object scalar(String name) {
        long bits = random.nextInt(4) == 0 ? pick(0L, -1L, Long.MIN_VALUE, Long.MAX_VALUE) : random.nextLong();
        return switch (name) {
            case "boolean" -> bits < 0;
            case "byte" -> (byte) bits;
            case "short" -> (short) bits;
            case "char", "Character" -> (char) bits;
            case "int", "Integer" -> (int) bits;
            case "long", "Long" -> bits;
            case "float", "Float" -> Float.intBitsToFloat((int) bits);
            case "double", "Double" -> Double.longBitsToDouble(bits);
            case "String" -> pick("", "null", "a.b", "\"\\\n", "\uD800", "é" + (char) bits, Long.toString(bits));
            case "StringBuilder" -> new StringBuilder("text " + bits);
            case "Entity" -> entities.get(random.nextInt(entities.size()));
            case "UUID" -> new UUID(bits, random.nextLong());
            case "BigInteger" -> BigInteger.valueOf(bits).pow(3);
            case "BigDecimal" -> BigDecimal.valueOf(bits, random.nextInt(-50, 50));
            case "BitSet" -> BitSet.valueOf(new long[] {bits, 0, bits >>> 7});
            case "URI" -> URI.create(pick("", "maps/a%20b.tmx#" + bits, "file:///levels"));
            case "Locale" -> pick(Locale.ROOT, Locale.CANADA_FRENCH, Locale.forLanguageTag("sr-Latn-RS"));
            case "Currency" -> Currency.getInstance(pick("EUR", "JPY"));
            case "Date" -> new Date(bits);
            case "AtomicBoolean" -> new AtomicBoolean(bits < 0);
            case "AtomicInteger" -> new AtomicInteger((int) bits);
            case "AtomicLong" -> new AtomicLong(bits);
            case "OptionalInt" -> pick(OptionalInt.empty(), OptionalInt.of((int) bits));
            case "OptionalLong" -> pick(OptionalLong.empty(), OptionalLong.of(bits));
            case "OptionalDouble" -> pick(OptionalDouble.empty(), OptionalDouble.of(Double.longBitsToDouble(bits)));
            default -> time(name, bits);
        };
    }

    private Object time(String name, long bits) {
        LocalDateTime local = LocalDateTime.of(
                pick(LocalDate.MIN, LocalDate.MAX, LocalDate.ofEpochDay(bits % 9_000_000), LocalDate.of(5, 2, 3)),
                pick(LocalTime.MIDNIGHT, LocalTime.ofNanoOfDay(Math.floorMod(bits, 86_400_000_000_000L))));
        ZoneOffset offset = pick(ZoneOffset.UTC, ZoneOffset.ofTotalSeconds((int) (bits % 64_800)));
        ZoneId zone = pick(offset, ZoneId.of("Europe/Oslo"), ZoneId.of("UTC"));
        return switch (name) {
            case "Instant" -> pick(Instant.MIN, Instant.MAX, Instant.ofEpochMilli(bits));
            case "Duration" -> pick(Duration.ofSeconds(bits), Duration.ofNanos(bits), Duration.ofMillis(-500));
            case "Period" -> Period.of((int) bits, -3, 40);
            case "LocalDate" -> local.toLocalDate();
            case "LocalTime" -> local.toLocalTime();
            case "LocalDateTime" -> local;
            case "OffsetTime" -> OffsetTime.of(local.toLocalTime(), offset);
            case "OffsetDateTime" -> local.atOffset(offset);
            // The second is in the hour that autumn repeats.
            case "ZonedDateTime" ->
                pick(Instant.ofEpochSecond(bits >> 32), Instant.parse("2023-10-29T01:30:00Z"))
                        .atZone(zone);
            case "Year" -> Year.from(local);
            case "YearMonth" -> YearMonth.from(local);
            case "MonthDay" -> MonthDay.from(local);
            case "ZoneId" -> zone;
            case "ZoneOffset" -> offset;
            default -> throw new IllegalArgumentException(name);
        };
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
