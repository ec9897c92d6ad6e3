package dev.colonnade.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Source files, by path, in the order that the compiler is given them. */
record Program(Map<String, String> files) {
    private static final Pattern FILE = Pattern.compile("^// ((?:([\\w/]+)/)?\\S+\\.java)\n", Pattern.MULTILINE);
    private static final Pattern PACKAGE = Pattern.compile("\\b(game|lib)(?=[./;])");
    private static final String IMPORTS = "import dev.colonnade.*; import dev.colonnade.annotation.*;"
            + " import dev.colonnade.system.System; import java.util.*;\n";

    /**
     * Reads declarations without their package and usual imports. A line such as {@code // lib/Tools.java} starts a file;
     * what comes before the first is {@code game/Main.java}.
     */
    static Program of(String text) {
        String marked = FILE.matcher(text).lookingAt() ? text : "// game/Main.java\n" + text;
        Map<String, String> files = new LinkedHashMap<>();
        String[] bodies = FILE.split(marked, -1);
        Matcher file = FILE.matcher(marked);
        for (int i = 1; file.find(); i++) {
            String header =
                    file.group(2) == null ? "" : "package " + file.group(2).replace('/', '.') + "; ";
            files.put(file.group(1), header + IMPORTS + bodies[i]);
        }
        return new Program(files);
    }

    static Program of(Collection<Program> programs) {
        Map<String, String> files = new LinkedHashMap<>();
        programs.forEach(program -> files.putAll(program.files()));
        return new Program(files);
    }

    /** Reads a file under {@code cases}, in which each {@code === title} line starts a case. */
    static Map<String, String> cases(String name) {
        Map<String, String> cases = new LinkedHashMap<>();
        for (String section : read(Path.of("src/test/resources/cases", name)).split("(?m)^=== ", -1)) {
            if (!section.isBlank()) {
                int end = section.indexOf('\n');
                if (cases.put(section.substring(0, end), section.substring(end + 1)) != null) {
                    throw new IllegalArgumentException("Two cases are titled " + section.substring(0, end));
                }
            }
        }
        return cases;
    }

    static String read(Path path) {
        try {
            return Files.readString(path).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Moves it to packages such as {@code game7}, so that many programs can share one run of a compiler. */
    Program numbered(int number) {
        Map<String, String> moved = new LinkedHashMap<>();
        files.forEach((path, text) -> moved.put(
                PACKAGE.matcher(path).replaceAll("$1\\" + number),
                PACKAGE.matcher(text).replaceAll("$1\\" + number)));
        return new Program(moved);
    }

    Program reversed() {
        List<String> paths = new ArrayList<>(files.keySet());
        Collections.reverse(paths);
        Map<String, String> reversed = new LinkedHashMap<>();
        paths.forEach(path -> reversed.put(path, files.get(path)));
        return new Program(reversed);
    }

    /** Replaces text that occurs in at least one file. */
    Program replace(String old, String replacement) {
        Map<String, String> changed = new LinkedHashMap<>(files);
        changed.replaceAll((path, text) -> text.replace(old, replacement));
        if (changed.equals(files)) {
            throw new IllegalArgumentException("No file has " + old);
        }
        return new Program(changed);
    }

    Program under(String prefix) {
        Map<String, String> kept = new LinkedHashMap<>(files);
        kept.keySet().removeIf(path -> !path.startsWith(prefix));
        return new Program(kept);
    }
}
