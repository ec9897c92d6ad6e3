package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Heat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Many orders and links on a few entities, which then meet in the queues far more often than by chance. */
final class TangleOperations {
    static final Menu<BiConsumer<Trial, Dice>> MENU =
            new Menu<BiConsumer<Trial, Dice>>().add(4, "overtake the queue", TangleOperations::overtake);

    private static final Menu<Function<Dice, Call>> CALLS = new Menu<Function<Dice, Call>>()
            .addAll(Order.MENU, order -> dice -> Call.giving(order.apply(dice)))
            .addAll(HierarchyCalls.MENU, call -> call)
            .add(12, "copy and link", TreeCalls::copyAndLink);

    private TangleOperations() {}

    /** Fills the world's queue, and then has a spawn set off a lifecycle system, whose changes land first. */
    private static void overtake(Trial trial, Dice dice) {
        List<Entity> few = new ArrayList<>(List.of(dice.parent(), dice.entity()));
        if (dice.oneIn(2)) {
            few.add(comingId(trial.model, dice));
        }
        Dice narrow = dice.among(few);
        for (int left = dice.random.nextInt(6); left > 0; left--) {
            List<Entity> unborn = trial.model.unborn();
            trial.check(CALLS.pick(dice.random).value().apply(narrow));
            trial.model.unborn().stream()
                    .filter(entity -> !unborn.contains(entity))
                    .forEach(few::add);
        }
        Errand errand = new Errand(narrow, CALLS, few);
        Ember ember = new Ember(dice.value(Heat.class));
        trial.director.summons.add(tools -> errand.run(tools, trial.world, trial.director.notes));
        trial.model.summons.add(() -> errand.run(trial.model));
        trial.check(new Call(world -> world.spawn(ember), model -> model.spawn(Parts.of(ember))));
        trial.director.summons.clear();
        trial.model.summons.clear();
        if (dice.oneIn(2)) {
            trial.check(Call.doing(RealmWorld::update, Model::update));
        }
    }

    /** Returns an id that a spawn will soon take, as a game may hold it after a rollback. */
    private static Entity comingId(Model model, Dice dice) {
        ModelIds ids = model.ids.copy();
        for (int skipped = dice.random.nextInt(5); skipped > 0; skipped--) {
            ids.take();
        }
        return ids.take();
    }
}
