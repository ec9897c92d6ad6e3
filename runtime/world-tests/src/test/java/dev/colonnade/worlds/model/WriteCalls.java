package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Vec;
import dev.colonnade.worlds.model.Realm.Velocity;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Data writes, by every route that the world offers. */
final class WriteCalls {
    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(16, "set", WriteCalls::set)
            .add(4, "set by a typed handle", WriteCalls::setTyped)
            .add(4, "set a field by id", WriteCalls::setField)
            .add(5, "edit", WriteCalls::edit)
            .add(5, "setData", WriteCalls::setData)
            .add(2, "write a column", WriteCalls::writeColumn)
            .add(2, "set a resource", WriteCalls::setRules);

    private WriteCalls() {}

    private static Call set(Dice dice) {
        Entity entity = dice.entity();
        return set(dice, entity, dice.typeOf(entity));
    }

    private static <C extends Record> Call set(Dice dice, Entity entity, Class<C> type) {
        C value = dice.value(type);
        Consumer<RealmWorld> route = dice.oneIn(2)
                ? world -> world.entity(entity).set(type, value)
                : world -> world.lookup(type).set(entity, value);
        return Call.doing(route, model -> model.set(entity, value));
    }

    private static Call setTyped(Dice dice) {
        Entity entity = dice.entity();
        Health health = dice.value(Health.class);
        return Call.doing(world -> world.entity(entity).set(health), model -> model.set(entity, health));
    }

    private static Call setField(Dice dice) {
        Entity entity = dice.entity();
        int points = dice.random.nextInt(12);
        return Call.doing(
                world -> world.healthById().points(entity.id(), points),
                model -> model.set(entity, new Health(points)));
    }

    private static Call edit(Dice dice) {
        Entity entity = dice.entity();
        Health health = dice.value(Health.class);
        Velocity velocity = dice.value(Velocity.class);
        return Call.doing(
                world -> world.entity(entity).edit().set(health).set(velocity).apply(),
                model -> model.set(entity, health, velocity));
    }

    private static Call setData(Dice dice) {
        Entity entity = dice.entity();
        float y = dice.coordinate();
        Object points = dice.oneIn(4) ? "many" : dice.random.nextInt(12);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("Position.at.y", y);
        fields.put("Health.points", points);
        return Call.doing(world -> world.entity(entity).setData(fields), model -> {
            float x = model.entities.get(entity, Position.class).at().x();
            model.entities.get(entity, Health.class);
            if (!(points instanceof Integer whole)) {
                throw new ColonnadeException("The model takes no such points.");
            }
            model.set(entity, new Position(new Vec(x, y)), new Health(whole));
        });
    }

    private static Call writeColumn(Dice dice) {
        Heat heat = dice.value(Heat.class);
        return Call.doing(
                world -> {
                    WarmQuery warm = world.warmQuery();
                    for (int table = 0; table < warm.tableCount(); table++) {
                        int from = warm.rows(table).from();
                        Arrays.fill(
                                warm.heat(table).degrees(),
                                from,
                                warm.rows(table).to(),
                                heat.degrees());
                    }
                    world.markChanged(Heat.class);
                },
                model -> model.entities.matching(Kind.with(Heat.class)).forEach(entity -> model.set(entity, heat)));
    }

    private static Call setRules(Dice dice) {
        Rules rules = new Rules(dice.coordinate(), dice.random.nextInt(16));
        return Call.doing(world -> world.set(rules), model -> model.rules = rules);
    }
}
