package dev.colonnade.processor;

import java.util.ArrayList;
import java.util.List;

/**
 * A case of {@code cases/refused.txt} or {@code cases/advice.txt}. After the wrong program, each line such as {@code ---
 * take Time} quotes the error, and starts a program that does as it says.
 */
record Mistake(String title, String wrong, List<Fix> fixes) {
    record Fix(String words, String text) {}

    private static final String SHARED = "what all cases share";

    static Program shared() {
        return Program.of(Program.cases("refused.txt").get(SHARED));
    }

    static List<Mistake> all() {
        List<Mistake> all = new ArrayList<>();
        for (String file : List.of("refused.txt", "advice.txt")) {
            Program.cases(file).forEach((title, text) -> all.add(of(title, text)));
        }
        all.removeIf(mistake -> mistake.title().equals(SHARED));
        return all;
    }

    /** Gives a bare system a class. */
    static String inClass(String text) {
        return text.startsWith("@System") && !text.matches("(?s)[^{]*\\bclass \\w+ \\{.*")
                ? "class Life {\n" + text + "}\n"
                : text;
    }

    static Program withImports(String text) {
        return Program.of("import shared.*; import shared.Shared.*;\n" + text);
    }

    private static Mistake of(String title, String text) {
        List<String> sections = List.of(text.split("(?m)^--- ", -1));
        return new Mistake(
                title,
                sections.get(0),
                sections.stream()
                        .skip(1)
                        .map(section -> section.split("\n", 2))
                        .map(parts -> new Fix(parts[0], parts[1]))
                        .toList());
    }
}
