package dev.colonnade.processor.write;

import dev.colonnade.processor.inline.back.LineNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Breaks long lines as a person would: outermost list first. JavaPoet breaks at whichever comma meets its margin, even
 * inside {@code new Position(x, y)}, so its breaks are undone first. Short Javadoc goes on one line, and fields that have
 * none stand together.
 */
final class Layout {
    private static final int WIDTH = 120;
    private static final String CONTINUATION = "        ";
    private static final String LIST_ITEM_INDENT = "*      ";

    private static final Pattern SHORT_JAVADOC = Pattern.compile("(?m)^( */\\*\\*)\n *\\*( .*)\n *( \\*/)$");
    private static final String FIELD = " +(?:private|static) [^(\n]*;\n";
    private static final Pattern GAP_BETWEEN_FIELDS = Pattern.compile("(?m)^(" + FIELD + ")\n(?=" + FIELD + ")");

    /** What is between a pair of brackets, with the commas directly inside it. */
    private record Group(int open, int close, List<Integer> commas) {}

    private final StringBuilder out = new StringBuilder();

    private Layout() {}

    static String of(String source) {
        Layout layout = new Layout();
        List<String> lines = source.lines().toList();
        int next = 0;
        while (next < lines.size()) {
            String line = lines.get(next++);
            StringBuilder text = new StringBuilder(line.stripLeading());
            String indent = line.substring(0, line.length() - text.length());
            if (line.startsWith("*", indent.length()) || line.startsWith("/", indent.length())) {
                layout.comment(indent, text.toString());
                continue;
            }
            // JavaPoet gives each member of an annotation a line, and those breaks stay.
            int depth = line.startsWith("@", indent.length()) ? 0 : depth(line);
            while (depth > 0 && (line.endsWith(",") || line.endsWith("("))) {
                text.append(line.endsWith(",") ? " " : "");
                line = lines.get(next++).stripLeading();
                text.append(line);
                depth += depth(line);
            }
            layout.code(indent, text.toString());
        }
        return compact(layout.out.toString());
    }

    private static String compact(String source) {
        return SHORT_JAVADOC
                .matcher(GAP_BETWEEN_FIELDS.matcher(source).replaceAll("$1"))
                .replaceAll(javadoc -> {
                    String line = javadoc.group(1) + javadoc.group(2) + javadoc.group(3);
                    return Matcher.quoteReplacement(line.length() <= WIDTH ? line : javadoc.group());
                });
    }

    private void comment(String indent, String text) {
        String rest = text;
        while (text.startsWith("* ") && indent.length() + rest.length() > WIDTH) {
            int space = rest.lastIndexOf(' ', WIDTH - indent.length());
            if (rest.lastIndexOf('{', space) > rest.lastIndexOf('}', space)) {
                space = rest.lastIndexOf(' ', rest.lastIndexOf('{', space));
            }
            if (space < 0 || rest.substring(1, space).isBlank()) {
                break;
            }
            line(indent, rest.substring(0, space));
            rest = (text.contains("<li>") || text.startsWith(LIST_ITEM_INDENT) ? LIST_ITEM_INDENT : "*")
                    + rest.substring(space);
        }
        line(indent, rest);
    }

    private void code(String indent, String text) {
        int length = text.indexOf(LineNotes.MARK) < 0 ? text.length() : text.indexOf(LineNotes.MARK);
        Group group = indent.length() + length > WIDTH ? longestGroup(text) : null;
        if (group == null) {
            line(indent, text);
            return;
        }
        String inner = indent + CONTINUATION;
        code(indent, text.substring(0, group.open() + 1));
        int from = group.open() + 1;
        if (inner.length() + length - from > WIDTH) {
            for (int comma : group.commas()) {
                code(inner, text.substring(from, comma + 1).stripLeading());
                from = comma + 1;
            }
        }
        code(inner, text.substring(from).stripLeading());
    }

    private void line(String indent, String text) {
        out.append(indent).append(text).append('\n');
    }

    /** Returns the longest outermost list in a line, or null if it has none. */
    private static @Nullable Group longestGroup(String text) {
        String code = withoutStrings(text);
        Group longest = null;
        List<Integer> commas = new ArrayList<>();
        int open = 0;
        int depth = 0;
        int typeArguments = 0;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            if (c == '(' || c == '{') {
                if (depth++ == 0) {
                    open = i;
                    commas = new ArrayList<>();
                }
            } else if ((c == ')' || c == '}') && depth > 0) {
                if (--depth == 0 && i - open > (longest == null ? 1 : longest.close() - longest.open())) {
                    longest = new Group(open, i, commas);
                }
            } else if (c == '<' && i > 0 && Character.isJavaIdentifierPart(code.codePointBefore(i))) {
                typeArguments++;
            } else if (c == '>' && typeArguments > 0) {
                typeArguments--;
            } else if (c == ',' && depth == 1 && typeArguments == 0) {
                commas.add(i);
            }
        }
        return longest;
    }

    /** Returns how many more parentheses a line opens than it closes. */
    private static int depth(String line) {
        return withoutStrings(line)
                .chars()
                .map(c -> c == '(' ? 1 : c == ')' ? -1 : 0)
                .sum();
    }

    /** Blanks the inside of string literals, whose brackets and commas are only text. */
    private static String withoutStrings(String line) {
        char[] code = line.toCharArray();
        boolean inString = false;
        boolean escaped = false;
        for (int i = 0; i < code.length; i++) {
            char c = code[i];
            if (c == '"' && !escaped) {
                inString = !inString;
            } else if (inString) {
                code[i] = ' ';
            }
            escaped = inString && c == '\\' && !escaped;
        }
        return new String(code);
    }
}
