package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What an instance system does with its {@link Tools}: it gives orders, and notes what it foresees after each. */
final class Errand {
    private final List<Order> orders = new ArrayList<>();
    private final List<Entity> watched = new ArrayList<>();

    Errand(Dice dice) {
        for (int left = dice.random.nextInt(5); left > 0; left--) {
            orders.add(Order.MENU.pick(dice.random).value().apply(dice));
        }
        Stream.generate(dice::entity).limit(4).forEach(watched::add);
    }

    void run(Tools tools, List<Object> notes) {
        List<Entity> entities = new ArrayList<>(watched);
        entities.forEach(entity -> notes.add(tools.foresee(entity)));
        for (Order order : orders) {
            try {
                entities.add(order.give(tools.commands()));
            } catch (ColonnadeException refusal) {
                notes.add(refusal.getClass());
            }
            entities.forEach(entity -> notes.add(tools.foresee(entity)));
        }
    }
}
