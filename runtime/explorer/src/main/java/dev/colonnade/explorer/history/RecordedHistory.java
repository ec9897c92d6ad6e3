package dev.colonnade.explorer.history;

import dev.colonnade.ColonnadeException;
import dev.colonnade.ReplayReport.Ending;
import dev.colonnade.explorer.world.ObjectCopies;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.SharedObjects;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.replay.LogPlayer;
import dev.colonnade.internal.state.SaveReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The past that files hold: a save and its log, or two saves. */
public final class RecordedHistory {
    private static final int FIRST_SPACING = 32;

    private final Segments segments = new Segments();
    private final WorldHandle world;
    private @Nullable String ending;

    private RecordedHistory(Sandboxes sandboxes) {
        world = sandboxes.newSandbox();
    }

    /** Loads saves as the moments 0, 1 and so on. */
    public static RecordedHistory ofSaves(Sandboxes sandboxes, List<Path> saves) {
        RecordedHistory history = new RecordedHistory(sandboxes);
        for (Path save : saves) {
            history.load(save);
            history.segments.add(new Segment(history.segments.count(), new Keyframe(history.world)));
        }
        return history;
    }

    /** Replays a whole log once, and keeps as many snapshots along it as fit a budget. It ends at the first fault. */
    public static RecordedHistory ofLog(Sandboxes sandboxes, Path save, Path log, long budget) {
        RecordedHistory history = new RecordedHistory(sandboxes);
        history.load(save);
        if (Files.exists(log) && !Files.isRegularFile(log)) {
            throw new ColonnadeException(
                    "Cannot replay " + log + ": it is not a regular file, and a jump reads it again.");
        }
        LogFile file = new LogFile(log);
        try (InputStream stream = file.open()) {
            history.replay(file, new LogPlayer(history.world.parts, file.name(), stream, 0), budget);
            LogFile.shortenJumps(log, history.segments.all());
            // That replay was the check.
            history.segments.all().forEach(segment -> segment.verifiedAt = segment.version());
        } catch (IOException e) {
            throw AtomicFile.failure("replay", log, e);
        }
        return history;
    }

    public Segments segments() {
        return segments;
    }

    /** Returns the world that read the files, for its types. */
    public WorldHandle world() {
        return world;
    }

    /** Returns how the log ended, or null if that was as it should. */
    public @Nullable String ending() {
        return ending;
    }

    private void load(Path save) {
        world.parts.install(SaveReader.read(world.parts, save));
    }

    private void replay(LogFile file, LogPlayer player, long budget) {
        Segment open = begin(world.tick(), file, 0);
        long spacing = FIRST_SPACING;
        try {
            while (player.nextTick()) {
                open.last++;
                if (open.last - open.first >= spacing) {
                    begin(open.last, file, player.records());
                    for (; segments.bytes() > budget && segments.count() > 1; spacing *= 2) {
                        thin();
                    }
                    open = segments.newest();
                }
            }
            if (player.ending() == Ending.CUT) {
                ending = player.records() == 0
                        ? "The log is empty, or breaks off before its first whole record."
                        : "The log breaks off after its last tick, as in a crash.";
            } else if (player.ending() == Ending.FAILED) {
                ending = "The game failed in the call after the last tick. "
                        + Objects.requireNonNullElse(player.reason(), "");
            }
        } catch (ColonnadeException e) {
            if (segments.newest().last == segments.oldest().first) {
                throw e;
            }
            ending = "The timeline ends early. " + e.getMessage();
        }
    }

    private Segment begin(long moment, LogFile file, long records) {
        Segment segment = new Segment(moment, new Keyframe(world));
        segment.log = file;
        segment.skipped = records;
        segment.cutShort = true;
        segments.add(segment);
        SharedObjects.detach(world, new ObjectCopies(), false);
        return segment;
    }

    /** Joins each second segment to the one before it. */
    private void thin() {
        List<Segment> all = segments.all();
        for (int i = 1; i < all.size(); i += 2) {
            all.get(i - 1).last = all.get(i).last;
            segments.drop(all.get(i));
        }
    }
}
