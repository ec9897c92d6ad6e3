package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Calls that are made from inside a loop, a system or a hook, and that may end by throwing. */
final class Script {
    final boolean fails;

    private final List<Call> calls = new ArrayList<>();

    private final List<Object> worldOutcomes = new ArrayList<>();
    private final List<Object> modelOutcomes = new ArrayList<>();

    Script(Dice dice, boolean fails) {
        this(dice, Operations.CALLS, fails);
    }

    Script(Dice dice, Menu<Function<Dice, Call>> menu, boolean fails) {
        for (int left = dice.random.nextInt(4); left > 0; left--) {
            calls.add(menu.pick(dice.random).value().apply(dice));
        }
        this.fails = fails;
    }

    void play(RealmWorld world) {
        calls.forEach(call -> worldOutcomes.add(call.outcome(world)));
        if (fails) {
            throw new IllegalStateException("scripted");
        }
    }

    void play(Model model, String system) {
        calls.forEach(call -> modelOutcomes.add(call.outcome(model)));
        if (fails) {
            throw new SystemException(system, Entity.NONE, new IllegalStateException("scripted"));
        }
    }

    void compareOutcomes() {
        Comparison.same("The outcomes of a script", modelOutcomes, worldOutcomes);
    }
}
