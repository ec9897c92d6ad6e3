package dev.colonnade.worlds;

import java.io.IOException;
import java.io.InputStream;

/** Loads a copy of the project's classes, whose code a subclass rewrites. */
public abstract class InstrumentingLoader extends ClassLoader {
    /** The classes come from the loader of {@code origin}, which for a variant of a package is not this class's. */
    protected InstrumentingLoader(Class<?> origin) {
        super(origin.getClassLoader());
    }

    /** Returns whether the test and the copy share a class of the project. */
    protected abstract boolean isShared(String name);

    protected abstract byte[] rewrite(String name, byte[] code);

    @Override
    protected final Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.colonnade.") || isShared(name)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name);
        }
    }

    private Class<?> define(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = rewrite(name, in.readAllBytes());
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
