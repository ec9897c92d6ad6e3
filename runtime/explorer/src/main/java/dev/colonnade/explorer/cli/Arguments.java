package dev.colonnade.explorer.cli;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.history.LiveHistory;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** A command line that has been read. */
final class Arguments {
    static final String USAGE = """
            Usage: java -cp GAME_AND_EXPLORER dev.colonnade.explorer.Main COMMAND --world CLASS [OPTION...] FILE FILE

              replay SAVE LOG     serves a timeline of a recording, until it is stopped
              compare SAVE SAVE   prints the first differences; the exit code is 1 if there are any

              --world CLASS       the generated world or its @World interface, such as game.SimWorld; or CLASS#METHOD,
                                  a static method with no parameters that returns its builder with codecs and scratches
              --port N            the port to serve on, or 0 for any free one; with it, compare also serves its page
              --megabytes N       the memory for a timeline's snapshots
            """;

    final boolean replays;
    final List<Path> files = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();

    Arguments(List<String> words) {
        if (words.isEmpty() || !List.of("replay", "compare").contains(words.get(0))) {
            throw fault("The first word must be replay or compare");
        }
        replays = words.get(0).equals("replay");
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            if (word.startsWith("--")) {
                readOption(word.split("=", 2), rest);
            } else {
                files.add(path(word));
            }
        }
        if (files.size() != 2) {
            throw fault(words.get(0) + " takes " + (replays ? "a save and a log" : "two saves") + ", but got "
                    + files.size() + " files");
        }
        world();
        port();
        budget();
    }

    String world() {
        String name = options.get("--world");
        if (name == null) {
            throw fault("--world must name the game's world class");
        }
        return name;
    }

    boolean serves() {
        return replays || options.containsKey("--port");
    }

    int port() {
        return number("--port", 0, 65_535, 0);
    }

    long budget() {
        int megabytes = number("--megabytes", 1, 1 << 20, 0);
        return megabytes == 0 ? LiveHistory.defaultBudget() : megabytes * LiveHistory.MEGABYTE;
    }

    private void readOption(String[] halves, Iterator<String> rest) {
        String name = halves[0];
        if (!List.of("--world", "--port", "--megabytes").contains(name)) {
            throw fault("There is no option " + name);
        } else if (halves.length == 1 && !rest.hasNext()) {
            throw fault(name + " needs a value");
        } else if (options.put(name, halves.length == 2 ? halves[1] : rest.next()) != null) {
            throw fault(name + " is given twice");
        }
    }

    private int number(String name, int least, int most, int otherwise) {
        String text = options.get(name);
        if (text == null) {
            return otherwise;
        } else if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw fault(name + " must be from " + least + " to " + most + ", but is " + text);
        }
        return Integer.parseInt(text);
    }

    private static Path path(String word) {
        try {
            return Path.of(word);
        } catch (InvalidPathException e) {
            throw fault("This is not a path: " + e.getMessage());
        }
    }

    private static ColonnadeException fault(String problem) {
        return new ColonnadeException(problem + " (see --help).");
    }
}
