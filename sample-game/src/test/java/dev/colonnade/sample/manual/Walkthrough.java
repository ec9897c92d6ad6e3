package dev.colonnade.sample.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a page of the manual as a reader does. The sentence before each block of code says where it goes, and a block
 * without such a sentence is an error, so that none goes untested.
 *
 * <p>The consumer check {@code tutorial} compiles this class and {@link Step} alone, so they use only the JDK.
 */
public final class Walkthrough {
    private static final Pattern HEADING_OR_BLOCK =
            Pattern.compile("(?ms)^#+ (?<title>[^\\n]+)|^```(?<language>\\w*)\\n(?<code>.*?)^```$");
    private static final Pattern CREATE = Pattern.compile("Create `([^`]+)`:$");
    private static final Pattern REPLACE_FILE = Pattern.compile("Replace all of `([^`]+)`:$");
    private static final Pattern REPLACE_METHOD = Pattern.compile("Replace the method `(\\w+)` in `([^`]+)`:$");
    private static final Pattern ADD = Pattern.compile("Add this to `([^`]+)`, before its last brace:$");

    private final List<Step> steps = new ArrayList<>();
    private final Map<String, String> files = new HashMap<>();
    private String title = "";
    private String command = "";
    private String output = "";
    private boolean edited;

    private Walkthrough() {}

    /** Writes each step of the page {@code args[0]} to a numbered folder in {@code args[1]}. */
    public static void main(String[] args) throws IOException {
        int number = 1;
        for (Step step : stepsOf(Files.readString(Path.of(args[0])))) {
            Path folder = Path.of(args[1], String.valueOf(number++));
            step.writeTo(folder.resolve("project"));
            Files.writeString(folder.resolve("command"), step.command());
            Files.writeString(folder.resolve("output"), step.output());
        }
    }

    /** Reads a page, given its path under {@code docs}. Tests run in the sample game's folder. */
    public static List<Step> read(String page) throws IOException {
        return stepsOf(Files.readString(Path.of("..", "docs", page)));
    }

    /** Returns a step for each section that edits a file. */
    static List<Step> stepsOf(String markdown) {
        return new Walkthrough().follow(markdown.replace("\r\n", "\n"));
    }

    private List<Step> follow(String page) {
        Matcher part = HEADING_OR_BLOCK.matcher(page);
        for (int end = 0; part.find(); end = part.end()) {
            if (part.group("title") != null) {
                endSection();
                title = part.group("title");
            } else {
                String prose = page.substring(end, part.start()).strip().replace('\n', ' ');
                take(prose, part.group("language"), part.group("code"));
            }
        }
        endSection();
        return List.copyOf(steps);
    }

    private void take(String prose, String language, String code) {
        switch (language) {
            case "sh" -> command = code.strip();
            case "text" -> output += code;
            default -> edit(prose, code);
        }
    }

    private void endSection() {
        if (edited) {
            steps.add(new Step(title, Map.copyOf(files), command, output));
        } else {
            require(output.isEmpty(), "it shows output, but no code");
        }
        edited = false;
        output = "";
    }

    private void edit(String prose, String code) {
        Matcher create = CREATE.matcher(prose);
        Matcher replaceFile = REPLACE_FILE.matcher(prose);
        Matcher replaceMethod = REPLACE_METHOD.matcher(prose);
        Matcher add = ADD.matcher(prose);
        if (create.find()) {
            require(files.put(create.group(1), code) == null, create.group(1) + " exists already");
        } else if (replaceFile.find()) {
            require(files.put(replaceFile.group(1), code) != null, replaceFile.group(1) + " does not exist");
        } else if (replaceMethod.find()) {
            replaceMethod(replaceMethod.group(2), replaceMethod.group(1), code);
        } else {
            require(add.find(), "nothing says where this goes:\n" + code);
            String text = textOf(add.group(1));
            files.put(add.group(1), text.substring(0, text.lastIndexOf('}')) + "\n" + code + "}\n");
        }
        edited = true;
    }

    /** Replaces a method of the file's top-level class, along with its annotations. */
    private void replaceMethod(String file, String name, String code) {
        Matcher method = Pattern.compile("(?m)(^    @.*\\n)*^    \\w[\\w ]* " + name + "\\((?s:.*?)^    }\\n")
                .matcher(textOf(file));
        require(method.find(), file + " has no method " + name);
        files.put(file, method.replaceFirst(Matcher.quoteReplacement(code)));
    }

    private String textOf(String file) {
        require(files.containsKey(file), file + " does not exist");
        return files.get(file);
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("In \"" + title + "\", " + otherwise);
        }
    }
}
