package dev.colonnade.worlds.model;

import dev.colonnade.Snapshot;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Totals;
import java.util.function.BiConsumer;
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

    void afterStep() {
        if (tape != null) {
            tape.afterStep(trial.model);
        }
    }

    void beforeFailure() {
        if (tape != null) {
            tape.beforeFailure(trial.model);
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
            trial.adopt(
                    trial.builder().set(new Rules(0, 0)).set(new Totals(0, 0)).build());
        }
        trial.world.restore(snapshot);
        trial.model = atSnapshot.copy(UnaryOperator.identity());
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
            trial.world.load(saved.open());
        } else {
            finishRecording(false);
            trial.adopt(trial.builder().load(saved.open()));
            Comparison.same("The save of a loaded world", saved.json(), SavedState.jsonOf(trial.world));
        }
        trial.model = saved.model().copy(UnaryOperator.identity());
        trial.model.events.renew();
        Comparison.same("The loaded checksum", saved.checksum(), trial.world.checksum());
    }

    private void recordOrReplay(Dice dice) {
        if (tape == null) {
            tape = new Tape(trial, dice);
        } else {
            finishRecording(dice.oneIn(4));
        }
    }
}
