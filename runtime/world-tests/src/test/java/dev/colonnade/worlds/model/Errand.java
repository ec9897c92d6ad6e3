package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What an instance system does with its {@link Tools}. It gives orders, makes calls on the world between them, and notes
 * what it foresees after each.
 */
final class Errand {
    private record Task(Order order, Call call) {}

    private final List<Task> tasks = new ArrayList<>();
    private final List<Entity> watched;

    Errand(Dice dice, Menu<Function<Dice, Call>> calls, List<Entity> watched) {
        this.watched = watched;
        for (int left = dice.random.nextInt(4); left > 0; left--) {
            tasks.add(new Task(
                    Order.MENU.pick(dice.random).value().apply(dice),
                    calls.pick(dice.random).value().apply(dice)));
        }
    }

    void run(Tools tools, RealmWorld world, List<Object> notes) {
        run(() -> tools, call -> call.outcome(world), notes);
    }

    void run(Model model) {
        run(() -> ModelCommands.tools(model), call -> call.outcome(model), model.notes);
    }

    private void run(Supplier<Tools> tools, Function<Call, Object> outcome, List<Object> notes) {
        List<Entity> entities = new ArrayList<>(watched);
        Runnable foresee = () -> entities.stream().map(tools.get()::foresee).forEach(notes::add);
        foresee.run();
        for (Task task : tasks) {
            try {
                entities.add(task.order.give(tools.get().commands()));
            } catch (ColonnadeException refusal) {
                notes.add(refusal.getClass());
            }
            foresee.run();
            Object answer = outcome.apply(task.call);
            notes.add(answer);
            if (answer instanceof Entity spawned) {
                entities.add(spawned);
            }
            foresee.run();
        }
    }
}
