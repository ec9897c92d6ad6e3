package dev.colonnade.explorer.world;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.Tooling;
import dev.colonnade.internal.WorldBuilder;
import dev.colonnade.internal.base.Registry;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes the worlds in which the past is shown and replayed, so that looking never touches the game's own. */
public final class Sandboxes {
    private final WorldBuilder builder;
    private final BiFunction<Class<?>, @Nullable Object, Object> scratches;
    private final boolean besideGame;
    private @Nullable String obstacle;

    /** For the command line, where there is no game to keep the builder's scratches from, or to take timings from. */
    public Sandboxes(WorldBuilder builder) {
        this.builder = builder;
        besideGame = false;
        scratches = (type, given) -> given != null
                ? given
                : make(type, "Name a method that sets one on the builder, as in --world game.Setup#builder.");
    }

    /** For a running game. A scratch that a static system writes is never shared with it. */
    public Sandboxes(WorldHandle live, Map<Class<?>, Object> spares) {
        builder = Tooling.builderOf(live.world);
        besideGame = true;
        Map<Class<?>, Object> chosen = new HashMap<>();
        Registry<Class<?>> types = live.store.catalog().scratches();
        for (int i = 0; i < types.size(); i++) {
            Class<?> type = types.get(i);
            Object own = live.store.scratch(type);
            chosen.put(type, own);
            try {
                if (isSimulated(live, types.nameOf(i))) {
                    Object spare = spares.get(type);
                    chosen.put(
                            type,
                            spare != null && spare != own
                                    ? spare
                                    : make(type, "Pass a second one to the explorer's spareScratch(...)."));
                }
            } catch (ColonnadeException e) {
                obstacle = e.getMessage();
            }
        }
        scratches = (type, given) -> Objects.requireNonNull(chosen.get(type));
    }

    /** Returns why no system may run in a sandbox, or null. */
    public @Nullable String obstacle() {
        return obstacle;
    }

    /** Returns whether snapshots come from a game that is running, whose objects must be left alone. */
    public boolean isBesideGame() {
        return besideGame;
    }

    public WorldHandle newSandbox() {
        WorldHandle sandbox = new WorldHandle(Tooling.newSandbox(builder, scratches));
        sandbox.engine.measureForTool(!besideGame);
        return sandbox;
    }

    private static boolean isSimulated(WorldHandle live, String scratch) {
        return live.engine.features().systems().stream()
                .anyMatch(system ->
                        !system.instance && Arrays.asList(system.writes).contains(scratch));
    }

    private static Object make(Class<?> type, String advice) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.trySetAccessible();
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            String cause = e instanceof InvocationTargetException
                    ? "its constructor threw " + e.getCause()
                    : "it has no constructor without parameters that the explorer may call";
            throw new ColonnadeException(
                    "A replay needs its own " + type.getSimpleName() + ", and " + cause + ". " + advice, e);
        }
    }
}
