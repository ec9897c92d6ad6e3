package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import dev.colonnade.processor.inline.ir.Stmt.Return;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.plan.Fingerprint;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@link Unit} into text and back. The text is a version and then words in prefix order: a letter that says what a
 * value is, and its content. A value that has occurred before is given by its number. The text needs no escapes in
 * a string literal.
 */
public final class UnitCodec {
    /** Raise it with any change to the records below. A unit of another version is not read, so its methods stay calls. */
    private static final String VERSION = "1";

    private static final List<Class<?>> TYPES = List.of(
            Unit.class,
            Summary.class,
            Shape.class,
            Shape.Slot.class,
            Routine.class,
            Obstacle.class,
            Place.class,
            Member.class,
            Member.Binding.class,
            Member.Lookup.class,
            Op.class,
            Local.class,
            Constant.class,
            Expr.Undefined.class,
            Apply.class,
            Assign.class,
            If.class,
            Block.class,
            Block.Kind.class,
            Break.class,
            Return.class,
            Throw.class,
            ClassRef.class,
            ClassRef.Access.class,
            TypeRef.Primitive.class,
            TypeRef.Named.class,
            TypeRef.Array.class,
            TypeRef.Wildcard.class);

    /** Reflection makes these anew each time that it is asked. */
    private static final List<List<RecordComponent>> COMPONENTS = TYPES.stream()
            .map(type -> type.isRecord() ? List.of(type.getRecordComponents()) : List.<RecordComponent>of())
            .toList();

    private UnitCodec() {}

    /** A unit as text, and a hash of what its code does, which moving that code to other lines does not change. */
    public record Encoded(String text, long fingerprint) {}

    public static Encoded encode(Unit unit) {
        Encoder encoder = new Encoder();
        encoder.write(unit);
        return new Encoded(encoder.words.toString(), Fingerprint.of(encoder.meaning.toString()));
    }

    /** Returns the unit, or null if another version of the processor wrote it. */
    public static @Nullable Unit decode(String text) {
        Iterator<String> words = Arrays.asList(text.split(" ", -1)).iterator();
        return words.next().equals(VERSION) ? (Unit) new Decoder(words).read() : null;
    }

    /** Returns the layout of the records, which the version stands for. */
    static String layout() {
        return TYPES.stream()
                .map(type -> type.getSimpleName()
                        + Arrays.toString(type.isEnum() ? type.getEnumConstants() : type.getRecordComponents()))
                .collect(Collectors.joining("\n", VERSION + "\n", "\n"));
    }

    private static boolean isShared(Object value) {
        return value instanceof String
                || value instanceof TypeRef
                || value instanceof ClassRef
                || value instanceof Member
                || value instanceof Place
                || value instanceof Local;
    }

    private static final class Encoder {
        private final StringBuilder words = new StringBuilder(VERSION);

        /** The words again, less those of places. So that no line shifts a number here, places are counted apart. */
        private final StringBuilder meaning = new StringBuilder(VERSION);

        private final Map<Object, Integer> numbers = new HashMap<>();
        private final Map<Object, Integer> numbersInPlaces = new HashMap<>();
        private boolean inPlace;

        private void write(@Nullable Object value) {
            if (value == null) {
                add("-");
                return;
            }
            boolean wasInPlace = inPlace;
            inPlace |= value instanceof Place;
            Map<Object, Integer> known = inPlace ? numbersInPlaces : numbers;
            // A variable is equal to others of its id in other routines.
            Object key = value instanceof Local local
                    ? List.of(local.id(), local.name(), local.isDeclared(), local.type())
                    : value;
            Integer number = isShared(value) ? known.get(key) : null;
            if (number != null) {
                add((inPlace ? "@" : "#") + number);
            } else if (value instanceof List<?> list) {
                add("[" + list.size());
                list.forEach(this::write);
            } else if (value instanceof Record) {
                int type = TYPES.indexOf(value.getClass());
                add("r" + type);
                COMPONENTS.get(type).forEach(component -> write(get(component, value)));
            } else {
                add(word(value));
            }
            if (number == null && isShared(value)) {
                known.put(key, known.size());
            }
            inPlace = wasInPlace;
        }

        private void add(String word) {
            words.append(' ').append(word);
            if (!inPlace) {
                meaning.append(' ').append(word);
            }
        }

        private static String word(Object value) {
            if (value instanceof Enum<?> constant) {
                return "e" + TYPES.indexOf(constant.getDeclaringClass()) + "." + constant.name();
            }
            if (value instanceof String text) {
                // Half a surrogate pair is a valid Java string, but has no form in UTF-8.
                return StandardCharsets.UTF_8.newEncoder().canEncode(text)
                        ? "'" + URLEncoder.encode(text, StandardCharsets.UTF_8)
                        : "u" + text.chars().mapToObj(Integer::toString).collect(Collectors.joining("."));
            }
            if (value instanceof Boolean truth) {
                return truth ? "y" : "n";
            }
            if (value instanceof Float number) {
                return "f" + Float.floatToIntBits(number);
            }
            if (value instanceof Double number) {
                return "d" + Double.doubleToLongBits(number);
            }
            return IrTypes.of(value).text().substring(0, 1) + Arithmetic.convert(value, IrTypes.LONG);
        }

        private static @Nullable Object get(RecordComponent component, Object record) {
            try {
                return component.getAccessor().invoke(record);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static final class Decoder {
        private final Iterator<String> words;
        private final List<Object> shared = new ArrayList<>();
        private final List<Object> sharedInPlaces = new ArrayList<>();
        private boolean inPlace;

        Decoder(Iterator<String> words) {
            this.words = words;
        }

        @Nullable
        Object read() {
            String word = words.next();
            char letter = word.charAt(0);
            String rest = word.substring(1);
            if (letter == '#' || letter == '@') {
                return (letter == '#' ? shared : sharedInPlaces).get(Integer.parseInt(rest));
            }
            boolean wasInPlace = inPlace;
            inPlace |= word.equals("r" + TYPES.indexOf(Place.class));
            Object value = letter == '-' ? null : value(letter, rest);
            if (value != null && isShared(value)) {
                (inPlace ? sharedInPlaces : shared).add(value);
            }
            inPlace = wasInPlace;
            return value;
        }

        private Object value(char letter, String rest) {
            return switch (letter) {
                case '[' -> Arrays.asList(readSeveral(Integer.parseInt(rest)));
                case 'r' -> record(Integer.parseInt(rest));
                case 'e' -> constant(rest.split("\\.", -1));
                case '\'' -> URLDecoder.decode(rest, StandardCharsets.UTF_8);
                case 'u' ->
                    Stream.of(rest.split("\\.", -1))
                            .map(unit -> String.valueOf((char) Integer.parseInt(unit)))
                            .collect(Collectors.joining());
                case 'y', 'n' -> letter == 'y';
                case 'f' -> Float.intBitsToFloat(Integer.parseInt(rest));
                case 'd' -> Double.longBitsToDouble(Long.parseLong(rest));
                case 'b' -> Byte.parseByte(rest);
                case 's' -> Short.parseShort(rest);
                case 'c' -> (char) Integer.parseInt(rest);
                case 'i' -> Integer.parseInt(rest);
                case 'l' -> Long.parseLong(rest);
                default -> throw new IllegalArgumentException("A recorded body has the word " + letter + rest);
            };
        }

        private @Nullable Object[] readSeveral(int count) {
            @Nullable Object[] values = new Object[count];
            for (int i = 0; i < count; i++) {
                values[i] = read();
            }
            return values;
        }

        private Object record(int type) {
            List<RecordComponent> components = COMPONENTS.get(type);
            try {
                Constructor<?> constructor = TYPES.get(type)
                        .getConstructor(components.stream()
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new));
                return constructor.newInstance(readSeveral(components.size()));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        private static Object constant(String[] typeAndName) {
            return Stream.of(TYPES.get(Integer.parseInt(typeAndName[0])).getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(typeAndName[1]))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
