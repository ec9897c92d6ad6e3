package dev.colonnade.explorer.cli;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.history.RecordedHistory;
import dev.colonnade.explorer.http.Server;
import dev.colonnade.explorer.session.Api;
import dev.colonnade.explorer.session.FileSession;
import dev.colonnade.explorer.session.Mailbox;
import dev.colonnade.explorer.session.Session;
import dev.colonnade.explorer.view.Differences;
import dev.colonnade.explorer.world.Sandboxes;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens a recording as a timeline, or compares two saves. */
public final class CommandLine {
    private static final int PRINTED = 10;

    private CommandLine() {}

    /** Returns the exit code: 1 if two saves differ, and 2 for a fault. It serves until its thread is interrupted. */
    public static int run(List<String> words, PrintWriter out, PrintWriter err) {
        if (words.contains("--help") || words.contains("-h")) {
            out.print(Arguments.USAGE);
            out.flush();
            return 0;
        }
        try {
            return run(new Arguments(words), out);
        } catch (ColonnadeException e) {
            err.println("explorer: " + printable(e.getMessage()));
        } catch (OutOfMemoryError e) {
            err.println("explorer: Out of memory. Give java a larger -Xmx, or pass fewer --megabytes.");
        } catch (RuntimeException | Error e) {
            err.println("explorer: " + printable(e.toString()));
        }
        return 2;
    }

    private static int run(Arguments arguments, PrintWriter out) {
        Sandboxes sandboxes = new Sandboxes(WorldClass.builder(arguments.world()));
        List<Path> files = arguments.files;
        RecordedHistory history;
        if (arguments.replays) {
            out.println("Replaying " + files.get(1) + " ...");
            history = RecordedHistory.ofLog(sandboxes, files.get(0), files.get(1), arguments.budget());
            out.println(printable(Objects.requireNonNullElse(history.ending(), "The log replays to its end.")));
        } else {
            history = RecordedHistory.ofSaves(sandboxes, files);
        }
        FileSession session = new FileSession(history, sandboxes, arguments.replays, files, arguments.budget());
        boolean differ = !arguments.replays && print(session.differences(), out);
        if (arguments.serves()) {
            serve(session, arguments.port(), out);
        }
        return differ ? 1 : 0;
    }

    /** Returns whether there are any. */
    private static boolean print(Differences differences, PrintWriter out) {
        if (differences.total() == 0) {
            out.println(Objects.requireNonNullElse(differences.note(), "The saves hold the same world."));
            return differences.note() != null;
        }
        differences.listed().stream().limit(PRINTED).forEach(one -> {
            String place = one.entity() == null ? one.field() : one.entity() + " " + one.field();
            out.println(place + ": " + printable(one.a()) + " -> " + printable(one.b()));
        });
        out.println(differences.total() + (differences.total() == 1 ? " difference." : " differences."));
        return true;
    }

    private static void serve(Session session, int port, PrintWriter out) {
        Mailbox mailbox = new Mailbox(System::nanoTime);
        try (Server server = new Server(port, new Api(mailbox, session).routes())) {
            out.println("Explorer: " + server.link());
            while (!Thread.currentThread().isInterrupted()) {
                session.frame(mailbox);
            }
            mailbox.close();
        }
    }

    /** A player's file may hold control characters, which a terminal would obey. */
    private static String printable(@Nullable String text) {
        return Pattern.compile("\\p{Cc}")
                .matcher(String.valueOf(text))
                .replaceAll(control -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) control.group().charAt(0)));
    }
}
