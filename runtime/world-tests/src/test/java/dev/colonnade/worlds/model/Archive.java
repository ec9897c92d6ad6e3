package dev.colonnade.worlds.model;

import dev.colonnade.Snapshot;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Totals;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One trial's snapshot, save and recording, and the operations on them. */
final class Archive {
    static final Menu<BiConsumer<Trial, Dice>> MENU = new Menu<BiConsumer<Trial, Dice>>()
            .add(2, "snapshot", (trial, dice) -> trial.archive.snapshot(dice))
            .add(2, "restore", (trial, dice) -> trial.archive.restore(dice))
            .add(1, "save or load", (trial, dice) -> trial.archive.saveOrLoad(dice))
            .add(1, "record or replay", (trial, dice) -> trial.archive.recordOrReplay(dice));

    private final Trial trial;
    private Snapshot snapshot;
    private Model atSnapshot;
    private RealmWorld snapshotOf;
    private long snapshotChecksum;
    private SavedState saved;
    private Tape tape;

    Archive(Trial trial) {
        this.trial = trial;
    }

    boolean hasTape() {
        return tape != null;
    }

    void afterStep() {
        if (tape != null) {
            tape.afterStep(trial.model);
        }
    }

    void beforeFailure(String system) {
        if (tape != null) {
            tape.beforeFailure(trial.model, system);
        }
    }

    void finishRecording(boolean stopEarly) {
        if (tape != null) {
            tape.replay(trial, stopEarly);
            tape = null;
        }
    }

    private void snapshot(Dice dice) {
        if (snapshot == null || dice.oneIn(4)) {
            snapshot = trial.world.snapshot();
        } else {
            trial.world.snapshot(snapshot);
        }
        atSnapshot = trial.model.copy(UnaryOperator.identity());
        snapshotOf = trial.world;
        snapshotChecksum = trial.world.checksum();
    }

    private void restore(Dice dice) {
        if (snapshot == null) {
            return;
        }
        if (dice.oneIn(8)) {
            finishRecording(false);
            trial.abandon();
            trial.adopt(
                    trial.builder().set(new Rules(0, 0)).set(new Totals(0, 0)).build());
        }
        rewind(dice, world -> world.restore(snapshot), ModelRewind.restore(trial.model, atSnapshot));
        if (!trial.world.equals(snapshotOf)) {
            trial.model.events.renew();
        }
        if (tape != null && tape.isRecording()) {
            // The log holds where the readers go on from, so they move at once.
            trial.model.events.skipSeen();
        }
        Comparison.same("The restored checksum", snapshotChecksum, trial.world.checksum());
    }

    private void saveOrLoad(Dice dice) {
        if (saved == null || dice.oneIn(2)) {
            saved = SavedState.of(trial);
            if (dice.oneIn(16)) {
                Comparison.same("The background save", saved.json(), SavedState.backgroundJsonOf(trial.world));
            }
        }
        if (dice.oneIn(3)) {
            return;
        }
        if (dice.oneIn(2)) {
            rewind(dice, world -> world.load(saved.open()), ModelRewind.load(trial.model, saved.model()));
        } else {
            finishRecording(false);
            trial.abandon();
            trial.director.mirror.rewind(() -> trial.adopt(trial.builder().load(saved.open())));
            trial.model = ModelRewind.load(trial.model, saved.model());
            Comparison.same("The save of a loaded world", saved.json(), SavedState.jsonOf(trial.world));
        }
        trial.model.events.renew();
        Comparison.same("The loaded checksum", saved.checksum(), trial.world.checksum());
    }

    /** Replaces the world's state, while its listeners try what they may not do. */
    private void rewind(Dice dice, Consumer<RealmWorld> call, Model next) {
        Mirror mirror = trial.director.mirror;
        Script script = new Script(dice, RewindCalls.MENU, false);
        // A failure would end the recording.
        mirror.careless = tape == null && dice.oneIn(3);
        boolean writes = tape == null && dice.oneIn(6);
        mirror.script = () -> {
            script.play(trial.world);
            if (writes) {
                RewindCalls.write(dice).accept(trial.world);
            }
        };
        boolean resumes = !next.disabled.contains("Mirror.resume");
        boolean throwsAtTheEnd = (mirror.careless && next.misusedRewind) || (writes && resumes);
        Object outcome = Call.doing(world -> mirror.rewind(() -> call.accept(world)), model -> {})
                .outcome(trial.world);
        Comparison.same("Whether it ended with " + outcome, throwsAtTheEnd, !outcome.equals("done"));
        trial.model = next;
        if (resumes) {
            script.play(next, "Mirror.resume");
        }
        script.compareOutcomes();
    }

    private void recordOrReplay(Dice dice) {
        if (tape == null) {
            tape = new Tape(trial, dice);
        } else {
            finishRecording(dice.oneIn(4));
        }
    }
}
