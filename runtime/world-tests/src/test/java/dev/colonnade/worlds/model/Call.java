package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.SystemException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One request, worded for the world and for the model. Both must give the same answer or the same refusal. */
record Call(Function<RealmWorld, Object> onWorld, Function<Model, Object> onModel) {
    /** Makes a call that has no answer. */
    static Call doing(Consumer<RealmWorld> onWorld, Consumer<Model> onModel) {
        return new Call(done(onWorld), done(onModel));
    }

    /** Makes a call that the world must refuse, changing nothing. */
    static Call refused(Consumer<RealmWorld> onWorld) {
        return new Call(done(onWorld), model -> ColonnadeException.class);
    }

    static Call giving(Order order) {
        return new Call(world -> order.give(world.commands()), model -> order.give(new ModelCommands(model)));
    }

    Object outcome(RealmWorld world) {
        return outcome(onWorld, world);
    }

    Object outcome(Model model) {
        return outcome(onModel, model);
    }

    private static <T> Object outcome(Function<T, Object> request, T subject) {
        try {
            return request.apply(subject);
        } catch (SystemException failure) {
            return List.of(failure.system(), failure.getCause().toString());
        } catch (ColonnadeException refusal) {
            // A subclass that is not API is a plain refusal.
            return refusal.getClass().getPackageName().contains("internal")
                    ? ColonnadeException.class
                    : refusal.getClass();
        }
    }

    private static <T> Function<T, Object> done(Consumer<T> request) {
        return subject -> {
            request.accept(subject);
            return "done";
        };
    }
}
