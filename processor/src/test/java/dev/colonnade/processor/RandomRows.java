package dev.colonnade.processor;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Random;

/** Makes records whose numbers are partly ordinary and partly those on which arithmetic goes wrong. */
final class RandomRows {
    private static final long[] WHOLE = {
        0,
        0,
        1,
        -1,
        31,
        32,
        33,
        63,
        64,
        65,
        -33,
        127,
        -128,
        255,
        32_767,
        -32_768,
        65_535,
        (1 << 24) + 1,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        1L << 32,
        (1L << 53) + 1,
        Long.MAX_VALUE,
        Long.MIN_VALUE
    };
    private static final double[] FLOATING = {
        0.0,
        -0.0,
        -0.0,
        Double.NaN,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Float.MIN_VALUE,
        -Float.MIN_NORMAL / 2,
        Float.MAX_VALUE,
        -Float.MAX_VALUE,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        0x1p31,
        -0x1p31 - 1,
        0x1p63,
        -0x1p63,
        0.5,
        -0.5,
        1,
        -1
    };

    private final Random random;

    RandomRows(Random random) {
        this.random = random;
    }

    Object next(Class<?> type) throws ReflectiveOperationException {
        return record(type, random.nextInt(3) * 0.3);
    }

    private Object record(Class<?> type, double oddShare) throws ReflectiveOperationException {
        Class<?>[] types = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        while (true) {
            Object[] parts = new Object[types.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = types[i].isRecord()
                        ? record(types[i], oddShare)
                        : value(types[i], random.nextDouble() < oddShare);
            }
            try {
                return type.getConstructor(types).newInstance(parts);
            } catch (InvocationTargetException e) {
                if (!(e.getCause() instanceof IllegalArgumentException)) {
                    throw e;
                }
            }
        }
    }

    private Object value(Class<?> type, boolean isOdd) {
        if (type.isEnum()) {
            Object[] constants = type.getEnumConstants();
            return isOdd && random.nextInt(8) == 0 ? null : constants[random.nextInt(constants.length)];
        }
        return switch (type.getName()) {
            case "boolean" -> (Object) random.nextBoolean();
            case "byte" -> (Object) (byte) whole(isOdd);
            case "short" -> (Object) (short) whole(isOdd);
            case "char" -> (Object) (char) whole(isOdd);
            case "int" -> (Object) (int) whole(isOdd);
            case "long" -> (Object) whole(isOdd);
            case "float" -> (Object) (float) floating(isOdd);
            default -> (Object) floating(isOdd);
        };
    }

    private long whole(boolean isOdd) {
        if (isOdd) {
            return random.nextInt(4) == 0 ? random.nextLong() : WHOLE[random.nextInt(WHOLE.length)];
        }
        return random.nextBoolean() ? random.nextInt(-3, 9) : random.nextInt(-100, 100);
    }

    private double floating(boolean isOdd) {
        if (isOdd) {
            return FLOATING[random.nextInt(FLOATING.length)];
        }
        return random.nextInt(4) == 0 ? random.nextInt(-3, 9) : random.nextDouble(-100, 100);
    }
}
