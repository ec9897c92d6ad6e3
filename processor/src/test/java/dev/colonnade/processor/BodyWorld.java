package dev.colonnade.processor;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.Systems;
import dev.colonnade.internal.BaseWorld;
import dev.colonnade.internal.WorldBuilder;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.LoopPlanner;
import dev.colonnade.internal.schedule.ParallelDispatcher;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A world of random systems that is forced to run them in one way, and tells what a call of them did. */
final class BodyWorld implements AutoCloseable {
    enum Mode {
        METHOD,
        SCALAR,
        VECTOR
    }

    /** Only a world that fuses can tile. */
    record Setting(int threads, boolean tiles, boolean fuses) {}

    /**
     * What a call left behind.
     *
     * @param rows each entity's components, whose {@code equals} tells signed zeros apart and takes all NaNs as one
     * @param trace a hash of the calls of opaque helpers
     * @param failure null if nothing was thrown
     */
    record Result(List<List<Object>> rows, long trace, SystemException failure) {}

    private final EcsWorld world;
    private final Setting setting;
    private final Class<?> opaque;
    private final Map<Class<?>, Method> spawns = new HashMap<>();
    private final List<Lookup<?>> lookups = new ArrayList<>();

    BodyWorld(ClassLoader loader, Mode mode, Setting setting) throws ReflectiveOperationException {
        this.setting = setting;
        opaque = loader.loadClass("game.Opaque");
        Class<?> type = loader.loadClass("game.SimWorld");
        WorldBuilder builder = (WorldBuilder) type.getMethod("builder").invoke(null);
        builder.threads(setting.threads()).inline(mode != Mode.METHOD).checked(false);
        world = (EcsWorld) builder.getClass().getMethod("build").invoke(builder);
        force(mode);
        Class<?> rich = loader.loadClass("game.Parts$Rich");
        for (Class<?> archetype : List.of(rich, loader.loadClass("game.Parts$Plain"))) {
            spawns.put(archetype, type.getMethod("spawn", archetype));
        }
        for (RecordComponent component : rich.getRecordComponents()) {
            lookups.add(world.lookup(component.getType()));
        }
        // This moves the clock off zero.
        world.tick(0.25f);
    }

    private void force(Mode mode) throws ReflectiveOperationException {
        Field field = BaseWorld.class.getDeclaredField("engine");
        field.setAccessible(true);
        Engine engine = (Engine) field.get(world);
        Method method = BaseWorld.class.getDeclaredMethod("planner");
        method.setAccessible(true);
        LoopPlanner planner = (LoopPlanner) method.invoke(world);
        if (mode == Mode.VECTOR) {
            engine.alwaysVector();
        }
        if (setting.tiles()) {
            planner.alwaysTile();
        }
        if (setting.fuses()) {
            planner.alwaysFuse();
        } else {
            // A world that measures never fuses, while any other would choose by the clock.
            ((Systems<?>) world.getClass().getMethod("systems").invoke(world)).measure(true);
        }
        if (engine.dispatcher() instanceof ParallelDispatcher dispatcher) {
            dispatcher.alwaysParallel();
        }
    }

    /** Calls a phase so many times, each on just these rows, and returns what the last call did. */
    Result run(String phase, List<Object> rows, int times) throws ReflectiveOperationException {
        world.clear();
        List<Entity> entities = new ArrayList<>();
        for (Object row : rows) {
            entities.add((Entity) spawns.get(row.getClass()).invoke(world, row));
        }
        Snapshot start = times > 1 ? world.snapshot() : null;
        for (int i = 1; i < times; i++) {
            call(phase);
            world.restore(start);
        }
        SystemException failure = call(phase);
        long trace = (Long) opaque.getMethod("trace").invoke(null);
        return new Result(entities.stream().map(this::read).toList(), trace, failure);
    }

    private SystemException call(String phase) throws ReflectiveOperationException {
        opaque.getMethod("start", boolean.class).invoke(null, setting.threads() == 1);
        try {
            world.getClass().getMethod(phase, float.class).invoke(world, 0.1f);
            return null;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof SystemException failure) {
                return failure;
            }
            throw e;
        }
    }

    private List<Object> read(Entity entity) {
        Object[] components = new Object[lookups.size()];
        for (int i = 0; i < components.length; i++) {
            try {
                components[i] = lookups.get(i).has(entity) ? lookups.get(i).get(entity) : null;
            } catch (IllegalArgumentException e) {
                // A Mut can write what the component's constructor refuses.
                components[i] = e.getMessage();
            }
        }
        return Arrays.asList(components);
    }

    @Override
    public void close() {
        world.close();
    }
}
