package dev.colonnade.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** What random code may use at one point of a method, and the dice that choose among it. */
final class BodyScope {
    enum Access {
        /** It never changes, so a lambda may capture it. */
        FINAL,
        /** It is a loop's counter, which the loop's body must leave alone. */
        READ,
        /** It is a {@code var}, whose type may be narrower than is known here, so it takes no plain assignment. */
        UPDATE,
        ASSIGN
    }

    /** A variable, or a call that reads a parameter. */
    record Value(String text, BodyType type, Access access) {}

    /** A method that the code may call. In {@code call}, each {@code %s} stands for an argument. */
    record Helper(String call, BodyType result, List<BodyType> parameters) {}

    final Random random;

    /** Whether the code keeps to what has a vector form. */
    final boolean inLanes;

    final List<Value> values = new ArrayList<>();
    final List<Helper> helpers = new ArrayList<>();

    /** The setters of {@code Mut} parameters. */
    final List<Helper> setters = new ArrayList<>();

    /** The objects that may be given to opaque code. */
    final List<String> objects = new ArrayList<>();

    /** The ways to leave from here, other than a throw. */
    final List<Supplier<String>> exits = new ArrayList<>();

    boolean hasOptional;
    private final int[] names;

    BodyScope(Random random, boolean inLanes) {
        this(random, inLanes, new int[1]);
    }

    private BodyScope(Random random, boolean inLanes, int[] names) {
        this.random = random;
        this.inLanes = inLanes;
        this.names = names;
    }

    BodyScope inner() {
        BodyScope inner = new BodyScope(random, inLanes, names);
        inner.values.addAll(values);
        inner.helpers.addAll(helpers);
        inner.setters.addAll(setters);
        inner.objects.addAll(objects);
        inner.exits.addAll(exits);
        inner.hasOptional = hasOptional;
        return inner;
    }

    BodyScope lambda() {
        BodyScope inner = inner();
        inner.values.removeIf(value -> value.access() != Access.FINAL);
        inner.exits.clear();
        return inner;
    }

    /** Each method starts with the same names, so an inlined helper's clash with its caller's. */
    String name(String prefix) {
        return prefix + names[0]++;
    }

    void add(String text, BodyType type, Access access) {
        values.add(new Value(text, type, access));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String any(String... choices) {
        return any(List.of(choices));
    }

    BodyType anyNumber() {
        return any(inLanes || oneIn(2) ? BodyType.LANES : BodyType.NUMBERS);
    }

    BodyType anyType() {
        if (!oneIn(4)) {
            return anyNumber();
        }
        return any(List.of(BodyType.BOOLEAN, BodyType.VEC, BodyType.RANGE, inLanes ? BodyType.BOOLEAN : BodyType.KIND));
    }
}
