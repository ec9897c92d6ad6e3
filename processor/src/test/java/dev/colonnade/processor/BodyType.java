package dev.colonnade.processor;

import java.util.List;
import java.util.Locale;

/** The types that random bodies compute with. The last three are declared in {@code cases/bodies.txt}. */
enum BodyType {
    BOOLEAN("true false Tools.ON"),
    BYTE("((byte)0) ((byte)-128) ((byte)200) Byte.MAX_VALUE Tools.FEW"),
    SHORT("((short)1) ((short)-300) Short.MIN_VALUE Short.MAX_VALUE"),
    CHAR("'a' '\\0' '\\n' '\\'' '\\uffff' Tools.LETTER Character.MAX_VALUE"),
    INT("0 1 2 3 4 7 8 31 32 100 200 70000 16777217 (-1) (-2) (-8) 0x80000000 0x40000000 Integer.MAX_VALUE"
            + " Integer.MIN_VALUE Tools.SHIFT STEP"),
    LONG("0L 1L 2L 5L 64L 65L (-1L) (-4L) 4294967296L 9007199254740993L Long.MAX_VALUE Long.MIN_VALUE Tools.BIG"),
    FLOAT("0f (-0f) 1f (-1f) 2f 0.1f 2.5f (-7.25f) 1e30f 1e-40f Float.NaN Float.POSITIVE_INFINITY Float.MIN_VALUE"
            + " Float.MAX_VALUE Tools.HALF DRAG"),
    DOUBLE("0.0 (-0.0) 1.0 (-1.0) 0.1 0.5 3.75 1e300 Double.NaN Double.NEGATIVE_INFINITY Double.MIN_VALUE Math.PI"
            + " Tools.TINY"),
    KIND("Kind.ROCK Kind.FISH Kind.BIRD Kind.GHOST"),
    VEC("Vec.UP WIND"),
    RANGE("Range.DIGITS");

    static final List<BodyType> LANES = List.of(INT, LONG, FLOAT, DOUBLE);
    static final List<BodyType> NUMBERS = List.of(BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE);

    private final String constants;

    BodyType(String constants) {
        this.constants = constants;
    }

    List<String> constants() {
        return List.of(constants.split(" ", -1));
    }

    String text() {
        String lower = name().toLowerCase(Locale.ROOT);
        return isPrimitive() ? lower : name().charAt(0) + lower.substring(1);
    }

    boolean isPrimitive() {
        return this == BOOLEAN || isNumber();
    }

    boolean isNumber() {
        return NUMBERS.contains(this);
    }

    boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    /** Returns whether Java assigns a value of the other type to this one without a cast. */
    boolean accepts(BodyType other) {
        return this == other
                || (isNumber() && other.isNumber() && this != CHAR && NUMBERS.indexOf(other) < NUMBERS.indexOf(this));
    }
}
