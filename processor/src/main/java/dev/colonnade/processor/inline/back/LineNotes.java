package dev.colonnade.processor.inline.back;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Stmt;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Ties generated lines to the user's. A statement that can throw is printed with a mark at its end. Once the file has its
 * layout, each mark becomes a comment, and together they make the table from which a failure gets its stack frames.
 */
public final class LineNotes {
    /** Starts a mark, which runs to the end of its line. No literal is printed with a control character in it. */
    public static final char MARK = '\1';

    /** Stands where the table goes, which is after the last mark. */
    public static final String TABLE = "\2";

    /** Keeps each string of the table far below a class file's limit. */
    private static final int CHARACTERS_PER_STRING = 8000;

    private LineNotes() {}

    static String of(Stmt statement) {
        Expr expression = statement.expression();
        if (expression == null || !expression.mayThrow() || !statement.place().isKnown()) {
            return "";
        }
        return statement
                .place()
                .frames()
                .map(frame -> String.join(
                        "\t", frame.binaryClass(), frame.method(), frame.file(), Integer.toString(frame.line())))
                .collect(Collectors.collectingAndThen(
                        Collectors.joining("\t"), frames -> MARK + URLEncoder.encode(frames, StandardCharsets.UTF_8)));
    }

    /** A long array initialiser is broken after its brace. */
    private static boolean endsStatement(String line) {
        return line.endsWith(";") || line.endsWith("}") || (line.endsWith("{") && !line.endsWith("] {"));
    }

    /** Replaces the marks and the table in a file's text. */
    public static String resolve(String source) {
        if (!source.contains(TABLE)) {
            return source;
        }
        List<String> lines = new ArrayList<>(source.lines().toList());
        StringBuilder table = new StringBuilder();
        int first = 1;
        int inString = 0;
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            int mark = line.indexOf(MARK);
            if (mark >= 0) {
                String frames = URLDecoder.decode(line.substring(mark + 1), StandardCharsets.UTF_8);
                String[] items = frames.split("\t", -1);
                lines.set(
                        number - 1,
                        line.substring(0, mark) + " // " + items[2].replaceAll("[^\\w.$-]", "?") + ":" + items[3]);
                String entry = first + "\t" + number + "\t" + frames + "\n";
                boolean isFull = inString > CHARACTERS_PER_STRING;
                table.append(
                                table.isEmpty()
                                        ? "\n            "
                                        : isFull ? ",\n            " : "\n                    + ")
                        .append(Literals.quoted(entry));
                inString = (isFull ? 0 : inString) + entry.length();
            }
            if (mark >= 0 || endsStatement(line)) {
                first = number + 1;
            }
        }
        return String.join("\n", lines).replace(TABLE, table.isEmpty() ? "" : table + "\n        ") + "\n";
    }
}
