package dev.colonnade.worlds.model;

import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A use of {@link Commands}, which runs as it is on the world's, a system's and the model's. */
interface Order {
    Menu<Function<Dice, Order>> MENU = new Menu<Function<Dice, Order>>()
            .add(5, "draft", Order::draft)
            .add(1, "misuse a draft", Order::misuseDraft)
            .add(4, "add by a command", dice -> add(dice, false))
            .add(8, "add if absent", dice -> add(dice, true))
            .add(3, "remove by a command", Order::remove)
            .add(3, "despawn by a command", Order::despawn)
            .add(6, "copy", Order::copy)
            .add(1, "command another record", Order::foreign);

    /** Returns the entity that it spawned or changed. */
    Entity give(Commands commands);

    private static Order draft(Dice dice) {
        Hunter base = dice.oneIn(2) ? StructureCalls.hunter(dice) : null;
        List<Record> values = Stream.<Record>generate(() -> dice.value(dice.type()))
                .limit(dice.random.nextInt(5))
                .toList();
        Class<?> dropped = dice.type();
        return commands -> {
            Draft draft = base == null ? commands.draft() : commands.draft(base);
            values.forEach(draft::with);
            if (draft.without(dropped).has(Health.class)) {
                draft.with(new Health(draft.get(Health.class).points() + 1));
            }
            return draft.spawn();
        };
    }

    private static Order misuseDraft(Dice dice) {
        Heat heat = dice.value(Heat.class);
        Consumer<Draft> misuse =
                dice.pick(List.of(draft -> draft.get(Target.class), draft -> draft.with(new Vec(0, 0)), Draft::spawn));
        return commands -> {
            Draft draft = commands.draft().with(heat);
            misuse.accept(draft);
            return draft.spawn();
        };
    }

    private static Order add(Dice dice, boolean ifAbsent) {
        Entity entity = dice.entity();
        Record value = dice.value(dice.type());
        return commands -> {
            if (ifAbsent) {
                commands.addIfAbsent(entity, value);
            } else {
                commands.add(entity, value);
            }
            return entity;
        };
    }

    private static Order remove(Dice dice) {
        Entity entity = dice.entity();
        Class<?> type = dice.typeOf(entity);
        return commands -> {
            commands.remove(entity, type);
            return entity;
        };
    }

    private static Order despawn(Dice dice) {
        Entity entity = dice.parent();
        return commands -> {
            commands.despawn(entity);
            return entity;
        };
    }

    private static Order copy(Dice dice) {
        Entity entity = dice.parent();
        return commands -> commands.copy(entity);
    }

    private static Order foreign(Dice dice) {
        Entity entity = dice.entity();
        Consumer<Commands> misuse = dice.pick(List.of(
                commands -> commands.add(entity, new Vec(0, 0)),
                commands -> commands.addIfAbsent(entity, new Vec(0, 0)),
                commands -> commands.remove(entity, Vec.class),
                commands -> commands.draft(new Vec(0, 0))));
        return commands -> {
            misuse.accept(commands);
            return entity;
        };
    }
}
