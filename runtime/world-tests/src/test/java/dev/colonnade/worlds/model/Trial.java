package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.SystemInfo;
import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.model.Realm.Knot;
import dev.colonnade.worlds.model.Realm.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A world and its model, which take the same steps. */
final class Trial implements AutoCloseable {
    final Director director = new Director();
    final Screen screen = new Screen();
    final Archive archive = new Archive(this);

    /** Entities that were alive at some step, as a source of stale ids. */
    final List<Entity> remembered = new ArrayList<>();

    Model model;
    RealmWorld world;
    List<SystemInfo> readers;

    /** Null in one of three trials, so that worlds with no witness are covered too. */
    final Onlooker onlooker;

    private final int threads;
    private final boolean forceSplits;
    private final boolean dropsTables;

    /** Two of three worlds inline, so that one kind often loads or replays what the other wrote. */
    private long worlds;

    /** One thread can split rows only in checked mode, so that is what {@code forceSplits} then asks for. */
    Trial(long seed, int threads, boolean forceSplits) {
        this.threads = threads;
        this.forceSplits = forceSplits;
        dropsTables = (seed & 1) == 0;
        onlooker = seed % 3 == 0 ? null : new Onlooker();
        worlds = seed;
        model = new Model(seed, new Rules(0.25f, 8));
        adopt(builder().seed(seed).set(model.rules).set(model.totals).build());
    }

    RealmWorld.Builder builder() {
        return builder(director);
    }

    RealmWorld.Builder builder(Director instance) {
        return RealmWorld.builder(instance, instance.mirror, screen)
                .threads(threads)
                .inline(worlds++ % 3 != 0)
                .checked(forceSplits && threads == 1)
                .codec(Knot.class, Knot.CODEC)
                .eventBacklog(ModelEvents.BACKLOG)
                .set(new Realm.Crowd());
    }

    /** Closes the world, so that the trial can carry on in another. */
    void abandon() {
        world.close();
        model.landing.close();
        Comparison.notes(this);
        model = ModelRewind.blank();
    }

    void adopt(RealmWorld next) {
        director.mirror.deaths = Tuning.lastingEmitter(next, DiedTable.TYPE);
        world = prepare(next);
        readers = ModelEvents.READERS.stream()
                .map(reader -> next.systems().get(reader.system()))
                .toList();
    }

    RealmWorld prepare(RealmWorld built) {
        Tuning.alwaysVector(built);
        if (forceSplits) {
            Tuning.alwaysParallel(built);
        }
        if (dropsTables) {
            Tuning.keepNoEmptyTables(built);
        }
        return built;
    }

    void run(List<Step> steps) {
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            try {
                run(step.operation().value(), step.seed());
            } catch (AssertionError | ColonnadeException difference) {
                throw new AssertionError(
                        "Step " + i + ", " + step + ", on " + threads + " threads. " + difference.getMessage(),
                        difference);
            }
        }
        archive.finishRecording(false);
    }

    void run(BiConsumer<Trial, Dice> operation, long seed) {
        operation.accept(this, new Dice(seed, model, remembered));
        Comparison.state(model, world);
        Comparison.notes(this);
        Comparison.losses(this);
        archive.afterStep();
        if (onlooker != null) {
            onlooker.afterStep(world, seed);
        }
    }

    void check(Call call) {
        Comparison.same("The outcome", call.outcome(model), call.outcome(world));
    }

    @Override
    public void close() {
        world.close();
    }
}
