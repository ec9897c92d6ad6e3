package dev.colonnade.explorer.query;

import dev.colonnade.explorer.world.Kind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a term compares a field with a value. */
enum Operator {
    EQUAL("=", "is"),
    NOT_EQUAL("!=", "is not"),
    LESS("<", "is below"),
    AT_MOST("<=", "is at most"),
    GREATER(">", "is above"),
    AT_LEAST(">=", "is at least"),
    CONTAINS("~", "contains, in any case");

    final String sign;
    final String meaning;

    Operator(String sign, String meaning) {
        this.sign = sign;
        this.meaning = meaning;
    }

    static @Nullable Operator find(String sign) {
        return sign.equals("==")
                ? EQUAL
                : Arrays.stream(values())
                        .filter(operator -> operator.sign.equals(sign))
                        .findAny()
                        .orElse(null);
    }

    static List<Operator> of(Kind kind) {
        return switch (kind) {
            case WHOLE, REAL -> List.of(EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST);
            case TEXT, JSON -> List.of(EQUAL, NOT_EQUAL, CONTAINS);
            case BOOLEAN, ENUM, ENTITY -> List.of(EQUAL, NOT_EQUAL);
        };
    }

    /** Returns whether it holds for a cell that is below the value, the same or above, as the sign of a number says. */
    boolean holds(int comparison) {
        return switch (this) {
            case EQUAL, CONTAINS -> comparison == 0;
            case NOT_EQUAL -> comparison != 0;
            case LESS -> comparison < 0;
            case AT_MOST -> comparison <= 0;
            case GREATER -> comparison > 0;
            case AT_LEAST -> comparison >= 0;
        };
    }
}
