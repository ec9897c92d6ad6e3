package dev.colonnade.worlds.model;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** Everything that a step can do. To add an operation, list it in the menu of its topic. */
final class Operations {
    /** The calls that may also be made from a loop, an instance system or a hook. */
    static final Menu<Function<Dice, Call>> CALLS = new Menu<Function<Dice, Call>>()
            .addAll(StructureCalls.MENU, call -> call)
            .addAll(Order.MENU, order -> dice -> Call.giving(order.apply(dice)))
            .addAll(TreeCalls.MENU, call -> call)
            .addAll(WriteCalls.MENU, call -> call)
            .addAll(ReadCalls.MENU, call -> call)
            .addAll(HierarchyCalls.MENU, call -> call)
            .addAll(IndexCalls.MENU, call -> call)
            .addAll(ControlCalls.MENU, call -> call);

    static final Menu<BiConsumer<Trial, Dice>> ALL = new Menu<BiConsumer<Trial, Dice>>()
            .addAll(CALLS, call -> (trial, dice) -> trial.check(call.apply(dice)))
            .add(3, "trimToSize", (trial, dice) -> trial.check(Call.doing(RealmWorld::trimToSize, model -> {})))
            .addAll(PhaseOperations.MENU, operation -> operation)
            .addAll(TangleOperations.MENU, operation -> operation)
            .addAll(Archive.MENU, operation -> operation);

    private Operations() {}
}
