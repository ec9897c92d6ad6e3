package dev.colonnade.worlds.model;

import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** A recording in progress, with what its replays must show. */
final class Tape {
    private final SavedState start;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Recording recording;
    private final long stopTick;

    /** The model when the clock first reached {@link #stopTick}, and before a call that failed; or null. */
    private Model atStop;

    private Model beforeFailure;

    Tape(Trial trial, Dice dice) {
        start = SavedState.of(trial);
        recording = trial.world.record(log, dice.random.nextInt(1, 4));
        stopTick = trial.model.time.tick() + dice.random.nextInt(1, 4);
    }

    boolean isRecording() {
        return beforeFailure == null;
    }

    /** Notes a step that has just ended. */
    void afterStep(Model model) {
        Comparison.same("Whether the recording is active", beforeFailure == null, recording.isActive());
        if (atStop == null && beforeFailure == null && model.time.tick() >= stopTick) {
            atStop = model.copy(SavedState::withoutTransients);
        }
    }

    /** Notes a phase call that is about to fail, which ends the recording. */
    void beforeFailure(Model model) {
        if (beforeFailure == null) {
            beforeFailure = model.copy(SavedState::withoutTransients);
            beforeFailure.flush();
        }
    }

    /** Ends the recording, and replays it in a new world, up to the stop or in full. */
    void replay(Trial trial, boolean stopEarly) {
        recording.close();
        Director idle = new Director();
        try (RealmWorld twin = trial.prepare(trial.builder(idle).load(start.open()))) {
            boolean stops = stopEarly && atStop != null;
            ReplayReport report =
                    twin.replay(new ByteArrayInputStream(log.toByteArray()), stops ? stopTick : Long.MAX_VALUE);
            Comparison.same("What an instance system noted in a replay", List.of(), idle.notes);
            if (stops) {
                Comparison.same("The ending", ReplayReport.Ending.STOPPED, report.ending());
                Comparison.state(atStop, twin);
            } else if (beforeFailure != null) {
                Comparison.same("The ending", ReplayReport.Ending.FAILED, report.ending());
                Comparison.state(beforeFailure, twin);
            } else {
                Comparison.same("The ending", ReplayReport.Ending.COMPLETE, report.ending());
                Comparison.state(trial.model.copy(SavedState::withoutTransients), twin);
                Comparison.same("The replayed checksum", trial.world.checksum(), twin.checksum());
            }
        }
    }
}
