package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.EcsWorld;
import dev.colonnade.internal.state.WorldParts;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The explorer's way into a world. Generated code never names it, so unlike its neighbours it may change in any release. */
public final class Tooling {
    private Tooling() {}

    public static WorldParts partsOf(EcsWorld world) {
        return generated(world).parts().unnoticed();
    }

    public static WorldBuilder builderOf(EcsWorld world) {
        return generated(world).builder;
    }

    /** Sets a resource as the generated {@code set} does. */
    public static <R> void writeResource(EcsWorld world, RecordType<R> resource, R value) {
        generated(world).writeResource(resource, value);
    }

    /**
     * Makes an empty world with one thread, to replay logs in. It shares the builder's instance systems, so it must be
     * filled through its parts, and never be ticked or closed: those would call them.
     *
     * @param scratches gives each scratch, from its class and the builder's value or null
     */
    public static EcsWorld newSandbox(WorldBuilder builder, BiFunction<Class<?>, @Nullable Object, Object> scratches) {
        BaseWorld world = builder.newCheckedWorld();
        world.engine.setDispatcher(null);
        Map<Class<?>, Object> values = new HashMap<>(world.saves.values());
        for (Class<?> scratch : world.store.catalog().scratches().all()) {
            values.put(scratch, scratches.apply(scratch, values.get(scratch)));
        }
        world.store.setAll(values, false);
        return world;
    }

    private static BaseWorld generated(EcsWorld world) {
        if (!(Require.value(world, "The world") instanceof BaseWorld base)) {
            throw new ColonnadeException("A " + world.getClass().getName() + " is not a generated world.");
        }
        return base;
    }
}
