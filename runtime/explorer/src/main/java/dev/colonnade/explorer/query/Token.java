package dev.colonnade.explorer.query;

import dev.colonnade.explorer.base.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * A word of a query, at a range of its text.
 *
 * @param text what it says, which for a quoted text is without the quotes and escapes
 */
record Token(Type type, String text, int from, int to) {
    private static final String SIGNS = "=!<>~";

    enum Type {
        /** A name, a number, an id or a constant. */
        WORD,
        QUOTED,
        /** A quoted text that the query ends within. */
        UNCLOSED,
        SIGN,
        COMMA,
        END
    }

    /** Returns a query's tokens, and then {@code END}. It refuses nothing, since completion reads unfinished queries. */
    static List<Token> split(String query) {
        List<Token> tokens = new ArrayList<>();
        for (int at = 0; at < query.length(); ) {
            if (isSpace(query.charAt(at))) {
                at++;
            } else {
                Token token = read(query, at);
                tokens.add(token);
                at = token.to;
            }
        }
        tokens.add(new Token(Type.END, "", query.length(), query.length()));
        return tokens;
    }

    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static Token read(String query, int from) {
        char first = query.charAt(from);
        int to = from + 1;
        if (isQuote(first)) {
            return quoted(query, from);
        } else if (first == ',') {
            return new Token(Type.COMMA, ",", from, to);
        } else if (SIGNS.indexOf(first) >= 0) {
            to += query.startsWith("=", to) ? 1 : 0;
            return new Token(Type.SIGN, query.substring(from, to), from, to);
        }
        while (to < query.length() && !endsWord(query.charAt(to))) {
            to++;
        }
        return new Token(Type.WORD, query.substring(from, to), from, to);
    }

    private static Token quoted(String query, int from) {
        StringBuilder text = new StringBuilder();
        for (int at = from + 1; at < query.length(); at++) {
            if (query.charAt(at) == query.charAt(from)) {
                return new Token(Type.QUOTED, text.toString(), from, at + 1);
            }
            at += query.charAt(at) == '\\' && at + 1 < query.length() ? 1 : 0;
            text.append(query.charAt(at));
        }
        return new Token(Type.UNCLOSED, text.toString(), from, query.length());
    }

    private static boolean endsWord(char letter) {
        return isSpace(letter) || isQuote(letter) || letter == ',' || SIGNS.indexOf(letter) >= 0;
    }

    /** A query that was pasted may have non-breaking spaces. */
    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
    }

    private static boolean isQuote(char letter) {
        return letter == '"' || letter == '\'';
    }

    boolean is(Type wanted, String said) {
        return type == wanted && text.equals(said);
    }

    Refusal fault(String message) {
        return Refusal.inQuery(message, from, to);
    }
}
