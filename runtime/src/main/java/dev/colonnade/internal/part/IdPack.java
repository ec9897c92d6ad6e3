package dev.colonnade.internal.part;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityIndex;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;

/**
 * Many ids as one element of a save's array, from format 2 on.
 *
 * <p>Id {@code i} has the index {@code index + i * step} and the {@code generation}, each plus the next few {@code bits}.
 * So a run of any length needs no bits, and other ids need as many as their neighbours differ by.
 */
public final class IdPack {
    /** A shorter run saves less than the keys of the two packs that it adds. */
    private static final int LEAST_RUN = 64;

    private static final int MOST_WITH_BITS = 2048;
    private static final int MOST_BITS = 28;

    /** Base64, with no padding. */
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private static final int DIGIT_BITS = 6;
    private static final byte[] VALUES = digitValues();

    private int count;
    private int index;
    private int step;
    private int generation;
    private int indexBits;
    private int generationBits;
    private String bits = "";

    private IdPack() {}

    /** Writes ids, in their order, as the elements of an array that is open. */
    public static void write(IntToLongFunction ids, int count, JsonOutput out) throws IOException {
        int from = 0;
        while (from < count) {
            int to = endOfRun(ids, from, count);
            if (to - from >= LEAST_RUN) {
                run(ids, from, to).writeTo(out);
            } else {
                int limit = Math.min(count, from + MOST_WITH_BITS);
                while (to < limit) {
                    int end = endOfRun(ids, to, Math.min(count, to + LEAST_RUN));
                    if (end - to == LEAST_RUN) {
                        break;
                    }
                    to = Math.min(end, limit);
                }
                scattered(ids, from, to).writeTo(out);
            }
            from = to;
        }
    }

    /** Reads a pack, and refuses one that is damaged. It unpacks nothing yet. */
    static IdPack read(SavedNode node) {
        node.allow("count", "index", "step", "generation", "indexBits", "generationBits", "bits", "check");
        IdPack pack = new IdPack();
        pack.count = (int) node.get("count").whole(1, EntityIndex.MAX_INDEX);
        pack.index = (int) node.get("index").whole(1, EntityIndex.MAX_INDEX);
        pack.step = optional(node, "step", -EntityIndex.MAX_INDEX, EntityIndex.MAX_INDEX);
        pack.generation = optional(node, "generation", 0, EntityIndex.RETIRED - 1);
        pack.indexBits = optional(node, "indexBits", 0, MOST_BITS);
        pack.generationBits = optional(node, "generationBits", 0, MOST_BITS);
        pack.bits = node.has("bits") ? node.get("bits").asString() : "";
        if (pack.bits.length() != pack.digits()) {
            throw damaged(node, "\"bits\" has " + pack.bits.length() + " digits in place of " + pack.digits());
        }
        for (int i = 0; i < pack.bits.length(); i++) {
            char digit = pack.bits.charAt(i);
            if (digit >= VALUES.length || VALUES[digit] < 0) {
                throw damaged(node, "character " + (i + 1) + " of \"bits\" is not a Base64 digit");
            }
        }
        if (node.get("check").asLong() != pack.check()) {
            throw damaged(node, "they do not match their \"check\"");
        }
        long last = pack.index + (pack.count - 1L) * pack.step;
        if (last < 1 || last > EntityIndex.MAX_INDEX) {
            throw damaged(node, "their indexes run to " + last);
        }
        return pack;
    }

    int count() {
        return count;
    }

    void forEach(LongConsumer action) {
        int width = indexBits + generationBits;
        long held = 0;
        int heldBits = 0;
        int digit = 0;
        for (int i = 0; i < count; i++) {
            for (; heldBits < width; heldBits += DIGIT_BITS) {
                held = held << DIGIT_BITS | VALUES[bits.charAt(digit++)];
            }
            heldBits -= width;
            long value = held >>> heldBits;
            action.accept((generation + low(value, generationBits)) << 32
                    | (index + (long) i * step + low(value >>> generationBits, indexBits)));
        }
    }

    /** Returns where the ids stop having one generation and evenly spaced indexes. */
    private static int endOfRun(IntToLongFunction ids, int from, int limit) {
        int end = from + 1;
        if (end < limit && ids.applyAsLong(end) >>> 32 == ids.applyAsLong(from) >>> 32) {
            long step = ids.applyAsLong(end) - ids.applyAsLong(from);
            while (end < limit && ids.applyAsLong(end) - ids.applyAsLong(end - 1) == step) {
                end++;
            }
        }
        return end;
    }

    private static IdPack run(IntToLongFunction ids, int from, int to) {
        long first = ids.applyAsLong(from);
        IdPack pack = new IdPack();
        pack.count = to - from;
        pack.index = (int) first;
        pack.step = (int) (ids.applyAsLong(from + 1) - first);
        pack.generation = (int) (first >>> 32);
        return pack;
    }

    private static IdPack scattered(IntToLongFunction ids, int from, int to) {
        IdPack pack = new IdPack();
        pack.count = to - from;
        pack.index = Integer.MAX_VALUE;
        pack.generation = Integer.MAX_VALUE;
        int highestIndex = 0;
        int highestGeneration = 0;
        for (int i = from; i < to; i++) {
            long id = ids.applyAsLong(i);
            pack.index = Math.min(pack.index, (int) id);
            pack.generation = Math.min(pack.generation, (int) (id >>> 32));
            highestIndex = Math.max(highestIndex, (int) id);
            highestGeneration = Math.max(highestGeneration, (int) (id >>> 32));
        }
        pack.indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(highestIndex - pack.index);
        pack.generationBits = Integer.SIZE - Integer.numberOfLeadingZeros(highestGeneration - pack.generation);
        pack.bits = pack.spell(ids, from);
        return pack;
    }

    private String spell(IntToLongFunction ids, int from) {
        char[] text = new char[(int) digits()];
        long held = 0;
        int heldBits = 0;
        int digit = 0;
        for (int i = 0; i < count; i++) {
            long id = ids.applyAsLong(from + i);
            held = (held << indexBits | ((int) id - index)) << generationBits | ((id >>> 32) - generation);
            heldBits += indexBits + generationBits;
            while (heldBits >= DIGIT_BITS) {
                heldBits -= DIGIT_BITS;
                text[digit++] = DIGITS.charAt((int) low(held >>> heldBits, DIGIT_BITS));
            }
        }
        if (heldBits > 0) {
            text[digit] = DIGITS.charAt((int) low(held << (DIGIT_BITS - heldBits), DIGIT_BITS));
        }
        return new String(text);
    }

    private void writeTo(JsonOutput out) throws IOException {
        out.beginObject();
        out.member("count", count);
        out.member("index", index);
        writeUnlessZero("step", step, out);
        writeUnlessZero("generation", generation, out);
        writeUnlessZero("indexBits", indexBits, out);
        writeUnlessZero("generationBits", generationBits, out);
        if (!bits.isEmpty()) {
            out.member("bits", bits);
        }
        out.member("check", check());
        out.endObject();
    }

    private long digits() {
        return ((long) count * (indexBits + generationBits) + DIGIT_BITS - 1) / DIGIT_BITS;
    }

    /** One wrong digit could otherwise change later ids unnoticed, or ask for millions more. */
    private long check() {
        long hash = 0;
        for (long value : new long[] {count, index, step, generation, indexBits, generationBits, Hashes.name(bits)}) {
            hash = Hashes.fold(hash, value);
        }
        return hash >>> 32;
    }

    private static void writeUnlessZero(String key, int value, JsonOutput out) throws IOException {
        if (value != 0) {
            out.member(key, value);
        }
    }

    private static int optional(SavedNode node, String key, int least, int most) {
        return node.has(key) ? (int) node.get(key).whole(least, most) : 0;
    }

    private static RuntimeException damaged(SavedNode node, String how) {
        return node.fault("The packed ids are damaged: " + how + ".");
    }

    private static long low(long value, int bits) {
        return value & ((1L << bits) - 1);
    }

    private static byte[] digitValues() {
        byte[] values = new byte[128];
        Arrays.fill(values, (byte) -1);
        for (int i = 0; i < DIGITS.length(); i++) {
            values[DIGITS.charAt(i)] = (byte) i;
        }
        return values;
    }
}
