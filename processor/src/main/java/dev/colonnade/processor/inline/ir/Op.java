package dev.colonnade.processor.inline.ir;

/** The operations. Libraries record these names, so a change to one's meaning needs a new {@link UnitCodec} version. */
public enum Op {
    // Both operands have the result's type, except that the distance of a shift is an int.
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    AND,
    OR,
    XOR,
    AND_ALSO,
    OR_ELSE,

    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    EQUAL,
    NOT_EQUAL,

    NEGATE,
    COMPLEMENT,
    NOT,
    /** From one primitive type to another. */
    CONVERT,
    /** {@code (float) Math.sqrt(x)} of a float, which is the correctly rounded root in single precision. */
    FLOAT_SQRT,
    SELECT,

    IS_NULL,
    /** To a supertype. */
    WIDEN,
    CAST(Effect.THROWS),
    /** Its second operand is a null of the tested type. */
    INSTANCE_OF,
    /** Its operand is a null of the class. */
    CLASS,
    CONCAT(Effect.WRITES),

    CALL(Effect.WRITES),
    /** A call that cannot fail, and whose result depends only on its operands, at least while a loop runs. */
    PURE_CALL,
    /** A call that cannot fail, and changes nothing. */
    READING_CALL(Effect.READS),
    NEW(Effect.WRITES),
    FIELD(Effect.THROWS),
    SET_FIELD(Effect.WRITES),
    /** A static final field that is no constant to the compiler. */
    STATIC_FINAL(Effect.THROWS),

    NEW_ARRAY(Effect.THROWS),
    ARRAY_OF(Effect.ALLOCATES),
    LENGTH(Effect.THROWS),
    ELEMENT(Effect.THROWS),
    SET_ELEMENT(Effect.WRITES),

    /** A value of a {@link Shape} from its parts, with no code of the user's to run. */
    MAKE(Effect.ALLOCATES),
    /** Likewise, for a record that other code has worked out. It must be split, or the member's key stays a call. */
    MADE(Effect.ALLOCATES),
    /** One part of a value of a {@link Shape}. */
    PART(Effect.THROWS),

    /** An element of a column, at a row that exists. */
    CELL(Effect.READS),
    SET_CELL(Effect.WRITES),
    /** Likewise, where nothing else writes the cell during the row, so it need not be given the value that it has. */
    SET_OWN_CELL(Effect.WRITES),
    /** Assigns an {@link Expr.Input} that only a failure reads. */
    NOTE(Effect.WRITES),

    /** Keeps its operands alive for a vector loop. */
    VECTOR_INPUTS(Effect.WRITES),
    /** Leaves the rows to the scalar loop if any lane of a mask is set. */
    STOP_IF(Effect.WRITES);

    private final Effect effect;

    Op() {
        this(Effect.NONE);
    }

    Op(Effect effect) {
        this.effect = effect;
    }

    Effect effect() {
        return effect;
    }

    public boolean compares() {
        return compareTo(LESS) >= 0 && compareTo(NOT_EQUAL) <= 0;
    }

    public boolean shifts() {
        return this == SHIFT_LEFT || this == SHIFT_RIGHT || this == SHIFT_RIGHT_UNSIGNED;
    }

    public boolean setsCell() {
        return this == SET_CELL || this == SET_OWN_CELL;
    }
}
