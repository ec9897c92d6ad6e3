package dev.colonnade.internal.json;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads strict JSON, as saves are written, about three times as fast as {@link JacksonTokens}. It judges nothing: at a
 * comment, a trailing comma, a huge token or any error it stops before the member or element, and Jackson goes on from
 * there.
 *
 * <p>The buffer's text is followed by a zero, which no token may hold, so no loop tests for the end. A step that meets
 * it starts again once more text is read.
 */
final class QuickTokens extends Tokens {
    /** In place of a token, for text that is left to Jackson. */
    static final int STOPPED = -1;

    private static final int LEAST_BUFFER = 1 << 10;
    private static final int USUAL_BUFFER = 1 << 13;
    private static final int MOST_BUFFER = 1 << 20;

    private final Reader source;
    private final RecentStrings strings = new RecentStrings();
    private char[] text = new char[LEAST_BUFFER];
    private int limit;
    private boolean drained;
    private @Nullable IOException failure;

    /** Where the next step begins, and on which line. */
    private int position;

    private int line;

    /** The line that the running step has reached. */
    private int stepLine;

    /** Where the running step met what it could not read. */
    private int obstacle;

    private int depth;

    /** Whether the innermost array or object has had nothing in it yet. */
    private boolean empty;

    // The present string, without its quotes, or the present number.
    private int from;
    private int to;
    private boolean escaped;

    QuickTokens(Reader source, int firstLine) {
        this.source = source;
        line = firstLine;
    }

    @Override
    int nextValue() {
        int token;
        do {
            stepLine = line;
            int at = space(position);
            if (at == limit && drained && failure == null) {
                line = stepLine;
                position = at;
                return END_OF_TEXT;
            }
            token = text[at] == '{' ? value(at) : stop(at);
        } while (token == STOPPED && readMore());
        return token;
    }

    @Override
    int nextItem() {
        int token;
        do {
            stepLine = line;
            int at = space(position);
            if (text[at] == ']') {
                return close(at, END_OF_ARRAY);
            }
            token = empty ? value(at) : text[at] == ',' ? value(space(at + 1)) : stop(at);
        } while (token == STOPPED && readMore());
        return token;
    }

    @Override
    int nextMember(Level object, @Nullable String likely) {
        int token;
        do {
            stepLine = line;
            int at = space(position);
            if (text[at] == '}') {
                return close(at, END_OF_OBJECT);
            }
            token = !empty && text[at] != ',' ? stop(at) : member(empty ? at : space(at + 1), object, likely);
        } while (token == STOPPED && readMore());
        return token;
    }

    private int member(int start, Level object, @Nullable String likely) {
        if (text[start] != '"') {
            return stop(start);
        }
        String key = likely;
        int at = key == null ? STOPPED : word(start + 1, key);
        if (key != null && at != STOPPED && text[at] == '"') {
            at++;
        } else {
            at = string(start);
            if (at == STOPPED) {
                return STOPPED;
            }
            key = text();
        }
        if (text[at] != ':') {
            at = space(at);
            if (text[at] != ':') {
                return stop(at);
            }
        }
        int token = value(space(at + 1));
        if (token != STOPPED) {
            object.key = key;
        }
        return token;
    }

    private int value(int at) {
        char first = text[at];
        if (first == '{' || first == '[') {
            if (depth == JsonInput.MAX_NESTING) {
                return stop(at);
            }
            depth++;
            return accept(first == '{' ? OBJECT : ARRAY, at + 1, true);
        } else if (first == '"') {
            return accept(STRING, string(at), false);
        } else if (first > '9') {
            return keyword(at);
        }
        from = at;
        to = number.scan(text, at);
        return number.isValid() && endsValue(to) ? accept(NUMBER, to, false) : stop(to);
    }

    private int keyword(int at) {
        int token = text[at] == 't' ? TRUE : text[at] == 'f' ? FALSE : NULL;
        int end = word(at, token == TRUE ? "true" : token == FALSE ? "false" : "null");
        return end == STOPPED ? STOPPED : endsValue(end) ? accept(token, end, false) : stop(end);
    }

    private boolean endsValue(int at) {
        char next = text[at];
        return next == ',' || next == '}' || next == ']' || next == '\n' || next == ' ' || next == '\r' || next == '\t';
    }

    private int close(int at, int token) {
        depth--;
        return accept(token, at + 1, false);
    }

    private int accept(int token, int end, boolean opens) {
        if (end == STOPPED) {
            return STOPPED;
        }
        position = end;
        line = stepLine;
        empty = opens;
        return token;
    }

    private int stop(int at) {
        obstacle = at;
        return STOPPED;
    }

    /** Returns the position after a word, if it is here. */
    private int word(int at, String word) {
        char[] letters = text;
        for (int i = 0; i < word.length(); i++) {
            if (letters[at + i] != word.charAt(i)) {
                return stop(at + i);
            }
        }
        return at + word.length();
    }

    /** Returns the position after a string's closing quote. */
    private int string(int quote) {
        char[] letters = text;
        from = quote + 1;
        escaped = false;
        for (int at = from; ; at++) {
            char letter = letters[at];
            if (letter == '"') {
                to = at;
                return at + 1;
            } else if (letter < ' ') {
                return stop(at);
            } else if (letter == '\\') {
                escaped = true;
                int length = Escapes.length(letters, at);
                if (length < 0) {
                    return stop(at - length);
                }
                at += length - 1;
            }
        }
    }

    private int space(int start) {
        char[] letters = text;
        int at = letters[start] == ' ' ? start + 1 : start;
        return letters[at] > ' ' ? at : moreSpace(at);
    }

    private int moreSpace(int start) {
        char[] letters = text;
        for (int at = start; ; at++) {
            char letter = letters[at];
            if (letter == '\n') {
                stepLine++;
            } else if (letter == '\r' && letters[at + 1] != '\n' && at + 1 < limit) {
                stepLine++;
            } else if (letter != ' ' && letter != '\t' && letter != '\r') {
                return at;
            }
        }
    }

    /** Returns whether a step that stopped is worth another try. */
    private boolean readMore() {
        int kept = limit - position;
        if (obstacle < limit || drained || kept > MOST_BUFFER / 2) {
            return false;
        }
        char[] old = text;
        if (kept > old.length / 2 || (old.length < USUAL_BUFFER && limit > 0)) {
            text = new char[2 * old.length];
        }
        System.arraycopy(old, position, text, 0, kept);
        position = 0;
        limit = kept;
        try {
            // Twice as much as before, so that a long token is tried only a few times. Two places spare fit any letter.
            do {
                int count = source.read(text, limit, text.length - 1 - limit);
                drained = count < 0;
                limit += Math.max(count, 0);
            } while (!drained && kept > LEAST_BUFFER && limit < Math.min(2 * kept, text.length - 2));
        } catch (IOException e) {
            failure = e;
            drained = true;
        }
        text[limit] = 0;
        return true;
    }

    @Override
    int line() {
        return line;
    }

    @Override
    String text() {
        return escaped && text[to] == '"' ? Escapes.undo(text, from, to) : strings.of(text, from, to - from);
    }

    @Override
    long id() {
        return EntityText.parse(text, from, to);
    }

    boolean isInEmpty() {
        return empty;
    }

    /** Returns a prefix, and then the text from where it stopped. */
    Reader rest(String prefix) {
        char[] first = Arrays.copyOf(prefix.toCharArray(), prefix.length() + limit - position);
        System.arraycopy(text, position, first, prefix.length(), limit - position);
        return new Rest(first, source, failure);
    }

    private static final class Rest extends Reader {
        private final char[] first;
        private final Reader source;
        private final @Nullable IOException failure;
        private int taken;

        Rest(char[] first, Reader source, @Nullable IOException failure) {
            this.first = first;
            this.source = source;
            this.failure = failure;
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            int count = Math.min(length, first.length - taken);
            if (count > 0) {
                System.arraycopy(first, taken, target, offset, count);
                taken += count;
                return count;
            } else if (failure != null) {
                throw failure;
            }
            return source.read(target, offset, length);
        }

        @Override
        public void close() {}
    }
}
