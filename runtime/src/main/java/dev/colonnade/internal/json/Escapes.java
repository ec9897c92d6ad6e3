package dev.colonnade.internal.json;

/** How JSON spells the characters of a string. */
final class Escapes {
    /** The most characters that an escape takes. */
    static final int MAX_LENGTH = 6;

    private static final String MEANT = "\"\\\b\t\n\f\r/";
    private static final String SPELLED = "\"\\btnfr/";
    private static final String HEX = "0123456789ABCDEF";

    private Escapes() {}

    /** Writes a character of a string as UTF-8 or as an escape, and returns the position after it. */
    static int spell(char letter, byte[] bytes, int at) {
        if (letter >= ' ' && letter < 0x80 && letter != '"' && letter != '\\') {
            bytes[at] = (byte) letter;
            return at + 1;
        }
        // Each half of a surrogate pair is escaped, since one may stand alone.
        return letter < 0x80 || Character.isSurrogate(letter) ? escape(letter, bytes, at) : encode(letter, bytes, at);
    }

    private static int encode(char letter, byte[] bytes, int from) {
        int at = from;
        if (letter < 0x800) {
            bytes[at++] = (byte) (0xC0 | letter >> 6);
        } else {
            bytes[at++] = (byte) (0xE0 | letter >> 12);
            bytes[at++] = (byte) (0x80 | (letter >> 6 & 0x3F));
        }
        bytes[at] = (byte) (0x80 | (letter & 0x3F));
        return at + 1;
    }

    private static int escape(char letter, byte[] bytes, int at) {
        bytes[at] = '\\';
        int named = MEANT.indexOf(letter);
        if (named >= 0) {
            bytes[at + 1] = (byte) SPELLED.charAt(named);
            return at + 2;
        }
        bytes[at + 1] = 'u';
        for (int i = 0; i < 4; i++) {
            bytes[at + 2 + i] = (byte) HEX.charAt(letter >> (12 - 4 * i) & 0xF);
        }
        return at + MAX_LENGTH;
    }

    /** Returns the length of the escape at a backslash, or minus the offset of its first bad character. */
    static int length(char[] text, int at) {
        if (text[at + 1] != 'u') {
            return SPELLED.indexOf(text[at + 1]) < 0 ? -1 : 2;
        }
        for (int i = 2; i < MAX_LENGTH; i++) {
            if (text[at + i] > 'f' || Character.digit(text[at + i], 16) < 0) {
                return -i;
            }
        }
        return MAX_LENGTH;
    }

    /** Returns the string that a text with good escapes stands for. */
    static String undo(char[] text, int from, int to) {
        StringBuilder meant = new StringBuilder(to - from);
        for (int at = from; at < to; ) {
            char letter = text[at++];
            if (letter != '\\') {
                meant.append(letter);
            } else if (text[at++] != 'u') {
                meant.append(MEANT.charAt(SPELLED.indexOf(text[at - 1])));
            } else {
                int code = 0;
                for (int i = 0; i < 4; i++) {
                    code = 16 * code + Character.digit(text[at++], 16);
                }
                meant.append((char) code);
            }
        }
        return meant.toString();
    }
}
