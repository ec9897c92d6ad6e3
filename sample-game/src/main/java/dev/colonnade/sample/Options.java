package dev.colonnade.sample;

import dev.colonnade.sample.arena.Arena;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.data.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line. */
@Command(
        name = "sample-game",
        description = "An ecosystem of plants, grazers and hunters, or an arena. Opens a window if there is a display.",
        footer = {
            "%nThe last line printed is: ticks=N creatures=N ms/tick=N checksum=HEX",
            "In the arena it is: tick=N wave=N outcome=WORD score=N checksum=HEX"
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
final class Options {
    static final int HEADLESS_TICKS = 300;

    private static final int MAX_CREATURES = 20_000_000;
    private static final int MAX_THREADS = 256;
    private static final int MAX_PORT = 65_535;
    private static final List<String> ECOSYSTEM_FLAGS =
            List.of("--creatures", "--level", "--png", "--journal", "--quick-saves");

    enum Title {
        ECOSYSTEM,
        ARENA
    }

    @Option(names = "--game", paramLabel = "NAME", description = "The game: ecosystem or arena. Default: ecosystem.")
    Title game = Title.ECOSYSTEM;

    @Option(names = "--headless", description = "Run without a window, as fast as possible.")
    boolean headless;

    @Option(
            names = "--creatures",
            paramLabel = "N",
            description = "Grazers and hunters in a new world. The map grows to fit. Default: ${DEFAULT-VALUE}.")
    int creatures = Genesis.DEFAULT_CREATURES;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of a new world. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--level",
            paramLabel = "NAME",
            description = "The level of a new world: meadow or oases. Default: meadow.")
    Level level = Level.MEADOW;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stop after this many ticks, of 30 a second, or 60 in the arena. Default: " + HEADLESS_TICKS
                    + " when headless; no limit in a window, in a replay or with --explorer.")
    @Nullable
    Long ticks;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that run systems. The result is the same. Default: ${DEFAULT-VALUE}.")
    int threads = 1;

    @Option(names = "--load", paramLabel = "FILE", description = "Start from a save instead of a new world.")
    @Nullable
    Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the last tick.")
    @Nullable
    Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Log all input, for --replay.")
    @Nullable
    Path record;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description =
                    "Replay a log, headless, and check each tick. Needs --load with the save that the recording started from.")
    @Nullable
    Path replay;

    @Option(
            names = "--explorer",
            paramLabel = "PORT",
            description = "Serve the explorer, a debugger in the browser, and print its link. 0 picks a free port."
                    + " Headless and with no --ticks, the game then runs in real time until Ctrl-C.")
    @Nullable
    Integer explorer;

    @Option(
            names = "--png",
            paramLabel = "FILE",
            description = "Draw the whole map at the last tick. Needs no display.")
    @Nullable
    Path png;

    @Option(names = "--journal", paramLabel = "FILE", description = "Write every birth and death as CSV.")
    @Nullable
    Path journal;

    @Option(
            names = "--quick-saves",
            paramLabel = "DIR",
            description = "Where F5 and F6 keep one save per level. Default: ${DEFAULT-VALUE}.")
    Path quickSaves = Path.of("saves");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Refuses what picocli cannot know to be wrong, before any time is spent or any file is touched. */
    void validate(CommandLine command) {
        for (String flag : ECOSYSTEM_FLAGS) {
            require(
                    command,
                    game == Title.ECOSYSTEM || !command.getParseResult().hasMatchedOption(flag),
                    flag + " is for the ecosystem, not the arena");
        }
        require(
                command,
                creatures >= 0 && creatures <= MAX_CREATURES,
                "--creatures must be from 0 to " + MAX_CREATURES + ", but is " + creatures);
        require(
                command,
                threads >= 1 && threads <= MAX_THREADS,
                "--threads must be from 1 to " + MAX_THREADS + ", but is " + threads);
        require(command, ticks == null || ticks >= 0, "--ticks must be 0 or more, but is " + ticks);
        require(
                command,
                explorer == null || (explorer >= 0 && explorer <= MAX_PORT),
                "--explorer must be a port from 0 to " + MAX_PORT + ", but is " + explorer);
        if (replay != null) {
            require(
                    command,
                    explorer == null,
                    "--explorer cannot be used with --replay. To explore a log, run: java -cp sample-game.jar dev.colonnade.explorer.Main replay --world "
                            + (game == Title.ARENA ? Arena.class : Ecosystem.class).getName() + " SAVE LOG");
            require(command, load != null, "--replay needs --load, with the save that the recording started from");
            require(command, record == null, "--replay and --record cannot be used together");
            require(command, journal == null, "--journal cannot be used with --replay, which runs no instance system");
        }
        Map<String, Path> seen = new LinkedHashMap<>();
        // A run may save over the save it loaded, unless a log needs that one as its start.
        boolean mayReplaceLoad = record == null && replay == null;
        checkFile(command, "--save", save, true, seen);
        if (mayReplaceLoad && save != null && load != null && isSame(save, load)) {
            seen.clear();
        }
        checkFile(command, "--load", load, false, seen);
        checkFile(command, "--replay", replay, false, seen);
        checkFile(command, "--record", record, true, seen);
        checkFile(command, "--png", png, true, seen);
        checkFile(command, "--journal", journal, true, seen);
    }

    private static void checkFile(
            CommandLine command, String flag, @Nullable Path file, boolean written, Map<String, Path> seen) {
        if (file == null) {
            return;
        }
        String subject = flag + " " + file;
        require(command, !Files.isDirectory(file), subject + " is a folder, not a file");
        if (written) {
            Path folder = file.toAbsolutePath().getParent();
            require(
                    command,
                    folder != null && Files.isDirectory(folder),
                    subject + " is in a folder that does not exist");
            require(command, Files.isWritable(Files.exists(file) ? file : folder), subject + " cannot be written");
        } else {
            require(command, Files.exists(file), subject + " does not exist");
            require(command, Files.isReadable(file), subject + " cannot be read");
        }
        seen.forEach((other, path) ->
                require(command, !isSame(file, path), other + " and " + flag + " name the same file, " + file));
        seen.put(flag, file);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            // One of them does not exist yet.
            return one.toAbsolutePath()
                    .normalize()
                    .equals(other.toAbsolutePath().normalize());
        }
    }

    private static void require(CommandLine command, boolean holds, String complaint) {
        if (!holds) {
            throw new ParameterException(command, complaint);
        }
    }
}
