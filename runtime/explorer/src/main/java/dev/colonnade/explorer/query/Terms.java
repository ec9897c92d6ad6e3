package dev.colonnade.explorer.query;

import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Numbers;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueParser;
import dev.colonnade.explorer.world.ValueText;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.hierarchy.Forest;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Makes each kind of {@link Term}. */
final class Terms {
    private Terms() {}

    static Term has(Types types, int component, boolean wanted) {
        return (world, table) -> {
            if (types.isSparse(component) && table.hasColumns(component)) {
                return row -> table.has(component, row) == wanted;
            }
            return table.hasColumns(component) == wanted ? Term.EVERY_ROW : null;
        };
    }

    static Term table(Operator operator, String name) {
        return (world, table) -> operator.holds(table.name().compareTo(name)) ? Term.EVERY_ROW : null;
    }

    static Term id(Operator operator, long id) {
        return (world, table) -> row -> operator.holds(Long.compare(table.ids()[row], id));
    }

    static Term parent(Operator operator, long id) {
        return (world, table) -> {
            Forest forest = world.forest();
            return row -> operator.holds(Long.compare(forest.parent(table.ids()[row]), id));
        };
    }

    /** Compares a field with a value or with null. An earlier term has made sure that the row has the component. */
    static Term compare(Field field, Operator operator, @Nullable String text) {
        Function<Columns<?>, IntPredicate> test = test(field, operator, text);
        return (world, table) -> test.apply(table.columnsOf(field.type()));
    }

    private static Function<Columns<?>, IntPredicate> test(Field field, Operator operator, @Nullable String text) {
        if (text == null) {
            ValueParser.parse(field, null);
            if (operator == Operator.CONTAINS) {
                throw Refusal.bad("Compare with null by = or !=, or put the word in quotes.");
            }
            return columns -> row -> operator.holds(columns.cell(field.index(), row) == null ? 0 : 1);
        }
        return switch (field.kind()) {
            case WHOLE -> whole(field, operator, ValueParser.decimal(field, text));
            case REAL ->
                real(field, operator, ((Number) Objects.requireNonNull(ValueParser.parse(field, text))).doubleValue());
            case ENTITY -> whole(field, operator, BigDecimal.valueOf(ValueParser.id(text)));
            case BOOLEAN, ENUM -> {
                ValueParser.parse(field, text);
                yield whole(field, operator, BigDecimal.valueOf(field.words().indexOf(text.strip())));
            }
            case TEXT, JSON -> text(field, operator, text);
        };
    }

    /** Is exact for any long, also against a value with a fraction or out of range. */
    private static Function<Columns<?>, IntPredicate> whole(Field field, Operator operator, BigDecimal value) {
        long near = value.max(BigDecimal.valueOf(Long.MIN_VALUE))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
        boolean below = operator.holds(-1);
        boolean at = operator.holds(BigDecimal.valueOf(near).compareTo(value));
        boolean above = operator.holds(1);
        return columns -> {
            IntToLongFunction cells = Numbers.wholes(field, columns);
            return row -> {
                long cell = cells.applyAsLong(row);
                return cell < near ? below : cell > near ? above : at;
            };
        };
    }

    /** NaN is neither below nor above anything, but equals itself here, so that it can be found. */
    private static Function<Columns<?>, IntPredicate> real(Field field, Operator operator, double value) {
        boolean below = operator.holds(-1);
        boolean at = operator.holds(0);
        boolean above = operator.holds(1);
        boolean unordered = operator == Operator.NOT_EQUAL;
        return columns -> {
            IntToDoubleFunction cells = Numbers.reals(field, columns);
            return row -> {
                double cell = cells.applyAsDouble(row);
                return cell < value
                        ? below
                        : cell > value ? above : Double.isNaN(cell) == Double.isNaN(value) ? at : unordered;
            };
        };
    }

    private static Function<Columns<?>, IntPredicate> text(Field field, Operator operator, String value) {
        String lower = value.toLowerCase(Locale.ROOT);
        return columns -> row -> {
            String cell = ValueText.of(field, columns.cell(field.index(), row));
            return operator == Operator.CONTAINS
                    ? cell != null && cell.toLowerCase(Locale.ROOT).contains(lower)
                    : operator.holds(value.equals(cell) ? 0 : 1);
        };
    }
}
