package dev.colonnade.worlds.model;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.model.Realm.Label;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** A recording in progress, with what its replays must show. */
final class Tape {
    private final SavedState start;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Recording recording;
    private final long stopTick;

    /** The model when the clock first reached {@link #stopTick}, and before a call that failed; or null. */
    private Model atStop;

    private Model beforeFailure;
    private String failedSystem;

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
    void beforeFailure(Model model, String system) {
        if (beforeFailure == null) {
            failedSystem = system;
            beforeFailure = model.copy(SavedState::withoutTransients);
            beforeFailure.flush();
        }
    }

    /** Ends the recording, and replays it in a new world, up to the stop or in full. */
    void replay(Trial trial, boolean stopEarly) {
        recording.close();
        Director idle = new Director();
        boolean stops = stopEarly && atStop != null;
        idle.mirror.rewind(() -> {
            try (RealmWorld twin = trial.prepare(trial.builder(idle).load(start.open()))) {
                // A replay leaves the transient fields of the rows that it does not write.
                for (Entity entity : twin.entities(Label.class)) {
                    twin.entity(entity).set(twin.entity(entity).getLabel().withWidth(0));
                }
                idle.notes.clear();
                ReplayReport report =
                        twin.replay(new ByteArrayInputStream(log.toByteArray()), stops ? stopTick : Long.MAX_VALUE);
                Model end = trial.model;
                if (stops) {
                    Comparison.same("The ending", ReplayReport.Ending.STOPPED, report.ending());
                    end = atStop;
                } else if (beforeFailure != null) {
                    Comparison.same("The ending", ReplayReport.Ending.FAILED, report.ending());
                    end = beforeFailure;
                } else {
                    Comparison.same("The ending", ReplayReport.Ending.COMPLETE, report.ending());
                    Comparison.same("The replayed checksum", trial.world.checksum(), twin.checksum());
                }
                Model expected = ModelRewind.load(start.model(), end);
                Comparison.state(expected, twin);
                Comparison.sameNotes(expected.notes, idle.notes);
                if (report.ending() == ReplayReport.Ending.FAILED) {
                    repeat(twin, idle, report);
                }
            }
        });
    }

    /** Both the instance system and the hook would throw, but only the one that failed may be run. */
    private void repeat(RealmWorld twin, Director idle, ReplayReport report) {
        idle.script = () -> {
            throw new IllegalStateException("repeated");
        };
        twin.systems().register("hook", (world, dt) -> idle.script.run());
        SystemException failure = catchThrowableOfType(SystemException.class, report::repeat);
        Comparison.same("The system that fails again", failedSystem, failure == null ? null : failure.system());
        Comparison.same(
                "The tick after a repeat",
                beforeFailure.time.tick(),
                twin.time().tick());
    }
}
