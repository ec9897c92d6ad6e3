package dev.colonnade.explorer.world;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.base.Suggestions;
import dev.colonnade.internal.codec.ObjectValues;
import dev.colonnade.internal.json.EntityText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a user typed as a value of a field. */
public final class ValueParser {
    /** The exponent is short, since a {@code BigDecimal} with a huge one takes minutes to round. */
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?([0-9]{1,400}(\\.[0-9]{0,400})?|\\.[0-9]{1,400})([eE][-+]?[0-9]{1,3})?");

    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private ValueParser() {}

    /** Returns the value boxed as its column takes it. */
    public static @Nullable Object parse(Field field, @Nullable String text) {
        if (text == null) {
            if (!field.isNullable()) {
                throw expected(field, "a value, not null");
            }
            return null;
        }
        String word = text.strip();
        return switch (field.kind()) {
            case WHOLE -> whole(field, word);
            case REAL -> real(field, word);
            case BOOLEAN -> position(field, word) == 1;
            case ENUM -> field.constants().get(position(field, word));
            case ENTITY -> Entity.of(id(word));
            case TEXT -> field.isNullable() ? text : character(field, text);
            case JSON -> object(field, text);
        };
    }

    /** Reads an id as the page shows it, or as {@code Entity.toString()} does. */
    public static long id(String text) {
        String bare = text.equals("Entity.NONE") ? "none" : text.replaceFirst("^Entity\\((.*)\\)$", "$1");
        Entity entity = EntityText.parse(bare);
        if (entity == null) {
            throw Refusal.bad("An entity is written as in 7v2, or as none.");
        }
        return entity.id();
    }

    public static BigDecimal decimal(Field field, String text) {
        if (!DECIMAL.matcher(text).matches()) {
            throw expected(field, "a number, such as 12" + (field.kind() == Kind.REAL ? " or 0.5" : ""));
        }
        return new BigDecimal(text);
    }

    private static Object whole(Field field, String text) {
        BigDecimal number = decimal(field, text);
        FieldKind kind = field.declared().kind();
        int bits = switch (kind) {
            case BYTE -> Byte.SIZE;
            case SHORT -> Short.SIZE;
            case INT -> Integer.SIZE;
            default -> Long.SIZE;
        };
        if (number.stripTrailingZeros().scale() > 0 || number.toBigInteger().bitLength() >= bits) {
            long least = -1L << (bits - 1);
            throw expected(field, "a whole number from " + least + " to " + ~least);
        }
        return switch (kind) {
            case BYTE -> Byte.valueOf(number.byteValue());
            case SHORT -> Short.valueOf(number.shortValue());
            case INT -> Integer.valueOf(number.intValue());
            default -> Long.valueOf(number.longValue());
        };
    }

    private static Number real(Field field, String text) {
        boolean finite = !NOT_FINITE.contains(text);
        if (finite) {
            decimal(field, text);
        }
        Number number = field.declared().kind() == FieldKind.FLOAT
                ? (Number) Float.valueOf(text)
                : (Number) Double.valueOf(text);
        if (finite && Double.isInfinite(number.doubleValue())) {
            throw expected(field, "a number that a " + field.declared().typeName() + " can hold");
        }
        return number;
    }

    private static int position(Field field, String word) {
        List<String> words = field.words();
        int position = words.indexOf(word);
        if (position < 0) {
            throw words.size() <= 8
                    ? expected(field, "one of " + String.join(", ", words))
                    : Refusal.bad(Refusal.reason(Suggestions.unknown(
                            "constant of " + field.declared().typeName(), Types.shortened(word), words)));
        }
        return position;
    }

    private static Object character(Field field, String text) {
        if (text.length() != 1) {
            throw expected(field, "one character");
        }
        return text.charAt(0);
    }

    private static @Nullable Object object(Field field, String json) {
        ObjectValues objects = field.objects();
        if (objects == null) {
            throw Refusal.bad(field.name() + " is transient, so its objects cannot be written as text.");
        }
        if (json.isBlank()) {
            throw expected(field, "JSON, such as [] for an empty list");
        }
        try {
            return objects.parse(json);
        } catch (ColonnadeException e) {
            throw Refusal.bad(Refusal.reason(e));
        }
    }

    private static Refusal expected(Field field, String what) {
        return Refusal.bad(field.name() + " takes " + what + ".");
    }
}
