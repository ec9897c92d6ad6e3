package dev.colonnade.worlds.model;

import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Hit;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Input events, switches, and a tick that must be refused. */
final class ControlCalls {
    /** The scratch is never saved, so the system that rebuilds it stays on. */
    private static final List<RealmSystem> SWITCHABLE = Stream.of(RealmSystem.values())
            .filter(system -> system != RealmSystem.COMBAT_COUNT)
            .toList();

    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(10, "send a hit", ControlCalls::sendHit)
            .add(3, "send a death", ControlCalls::sendDeath)
            .add(3, "disable", ControlCalls::disable)
            .add(12, "enable", ControlCalls::enable)
            .add(1, "isEnabled", ControlCalls::isEnabled)
            .add(1, "tick with a bad dt", ControlCalls::badTick);

    private ControlCalls() {}

    private static Call sendHit(Dice dice) {
        Hit hit = new Hit(dice.entity(), dice.random.nextInt(6));
        Consumer<RealmWorld> route = dice.oneIn(2)
                ? world -> world.send(hit)
                : world -> Tuning.lastingEmitter(world, HitTable.TYPE).emit(hit);
        return Call.doing(route, model -> model.events.emit(hit));
    }

    private static Call sendDeath(Dice dice) {
        Died death = new Died(dice.entity(), dice.text());
        return Call.doing(world -> world.send(death), model -> model.events.emit(death));
    }

    private static Call disable(Dice dice) {
        RealmSystem system = dice.pick(SWITCHABLE);
        return Call.doing(world -> world.systems().disable(system), model -> model.disabled.add(system.systemName()));
    }

    private static Call enable(Dice dice) {
        String name = dice.pick(SWITCHABLE).systemName();
        return Call.doing(
                world -> world.systems().enable(name.substring(name.indexOf('.') + 1)),
                model -> model.disabled.remove(name));
    }

    private static Call isEnabled(Dice dice) {
        String name = dice.pick(SWITCHABLE).systemName();
        return new Call(world -> world.systems().isEnabled(name), model -> !model.disabled.contains(name));
    }

    private static Call badTick(Dice dice) {
        float dt = dice.pick(List.of(-1f, Float.NaN, Float.POSITIVE_INFINITY));
        return Call.refused(world -> world.tick(dt));
    }
}
