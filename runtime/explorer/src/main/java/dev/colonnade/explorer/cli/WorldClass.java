package dev.colonnade.explorer.cli;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.BaseWorld;
import dev.colonnade.internal.WorldBuilder;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the builder of a game's world by name. */
final class WorldClass {
    private WorldClass() {}

    /** Takes {@code game.SimWorld}, {@code game.Sim}, or {@code game.Setup#method}. */
    static WorldBuilder builder(String name) {
        String[] halves = name.split("#", 2);
        try {
            Class<?> type = load(halves[0]);
            Object made = halves.length == 2 ? call(factory(type, halves[1])) : call(builderMethod(generated(type)));
            if (!(made instanceof WorldBuilder builder)) {
                throw new ColonnadeException(name + " must return a world's builder, but returned " + made + ".");
            }
            return builder;
        } catch (InvocationTargetException e) {
            throw new ColonnadeException(name + " threw " + e.getCause(), e);
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new ColonnadeException("Cannot use " + name + ": " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException e) {
            throw new ColonnadeException(
                    "There is no class " + name + ". Give its full name, and put the game on the class path.", e);
        }
    }

    private static Class<?> generated(Class<?> type) {
        Class<?> world = type.isInterface()
                ? load((type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".") + type.getSimpleName()
                        + "World")
                : type;
        if (!BaseWorld.class.isAssignableFrom(world)) {
            throw new ColonnadeException(type.getName() + " is neither a generated world nor its @World interface.");
        }
        return world;
    }

    private static Method builderMethod(Class<?> world) {
        return Arrays.stream(world.getDeclaredMethods())
                .filter(method -> method.getName().equals("builder") && Modifier.isStatic(method.getModifiers()))
                .findAny()
                .orElseThrow(() -> new ColonnadeException(world.getName() + " has no builder method."));
    }

    private static Method factory(Class<?> type, String name) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(name)
                        && Modifier.isStatic(method.getModifiers())
                        && method.getParameterCount() == 0)
                .findAny()
                .orElseThrow(() -> new ColonnadeException(
                        type.getName() + " has no static method " + name + " without parameters."));
    }

    private static @Nullable Object call(Method method) throws ReflectiveOperationException {
        List<Object> systems = new ArrayList<>();
        for (Class<?> parameter : method.getParameterTypes()) {
            systems.add(blank(parameter));
        }
        method.trySetAccessible();
        return method.invoke(null, systems.toArray());
    }

    /**
     * Makes an object of an instance system's class without running a constructor, which may want a window or a sound
     * device. A builder needs one, but a replay never calls it.
     */
    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new ColonnadeException("The systems' class " + type.getName()
                    + " is abstract. Name a method that returns the builder, as in --world game.Setup#builder.");
        }
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
    }
}
