package dev.colonnade.internal.json;

import org.jspecify.annotations.Nullable;

/**
 * Gives a short text that comes again the string that it had before. So the name of an enum constant is no garbage,
 * and entities that shared a string before they were saved do not need one each.
 */
final class RecentStrings {
    static final int MAX_LENGTH = 256;

    private static final int SLOT_BITS = 10;

    /** In pairs, the later string first, so that two which share a place do not keep pushing each other out. */
    private final @Nullable String[] strings = new String[1 << SLOT_BITS];

    String of(char[] text, int from, int length) {
        if (length > MAX_LENGTH) {
            return new String(text, from, length);
        }
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + text[from + i];
        }
        int pair = ((hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS)) & ~1;
        for (int slot = pair; slot < pair + 2; slot++) {
            String known = strings[slot];
            if (known != null && known.length() == length && startsWith(text, from, known)) {
                return known;
            }
        }
        String made = new String(text, from, length);
        strings[pair + 1] = strings[pair];
        strings[pair] = made;
        return made;
    }

    private static boolean startsWith(char[] text, int from, String known) {
        for (int i = 0; i < known.length(); i++) {
            if (known.charAt(i) != text[from + i]) {
                return false;
            }
        }
        return true;
    }
}
