package dev.colonnade.release;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import javax.annotation.processing.Processor;

/** The jars of one version of Colonnade, each list with its dependencies. */
record Version(String name, List<Path> runtime, List<Path> processor) {
    static final Version RELEASED = in("released", Folders.release());
    static final Version CURRENT = in("current", Folders.current());

    private static final Map<List<Path>, ClassLoader> LOADERS = new HashMap<>();

    private static Version in(String name, Path folder) {
        return new Version(name, Folders.files(folder.resolve("runtime")), Folders.files(folder.resolve("processor")));
    }

    /** Returns the annotations' and the runtime's jars, without their dependencies. */
    List<Path> library() {
        return runtime.stream()
                .filter(jar -> jar.getFileName().toString().startsWith("colonnade-"))
                .toList();
    }

    Version withRuntime(Consumer<JarEdit> edit) {
        return new Version("edited", JarEdit.apply(runtime, edit), processor);
    }

    Version withProcessor(Consumer<JarEdit> edit) {
        return new Version("edited", runtime, JarEdit.apply(processor, edit));
    }

    Processor newProcessor() {
        return ServiceLoader.load(Processor.class, processorLoader())
                .findFirst()
                .orElseThrow();
    }

    /** The loader that javac would make prefers the tests' class path, and so could load another version. */
    ClassLoader processorLoader() {
        return LOADERS.computeIfAbsent(
                processor,
                jars -> new URLClassLoader(
                        jars.stream().map(Version::url).toArray(URL[]::new), ClassLoader.getPlatformClassLoader()));
    }

    private static URL url(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
