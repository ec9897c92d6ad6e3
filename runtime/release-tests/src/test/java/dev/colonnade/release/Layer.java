package dev.colonnade.release;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One package of the fixture. Each is built as a module in a jar of its own, over the jars of those before it. */
enum Layer {
    DATA,
    RULES,
    BASE,
    MIDDLE,
    TOP,
    PROGRAM;

    /** Returns the name of its package, which is also that of its module. */
    String packageName() {
        return "fixture." + name().toLowerCase(Locale.ROOT);
    }

    List<Layer> below() {
        return Stream.of(values()).takeWhile(layer -> layer != this).toList();
    }

    List<Path> sources() {
        return Folders.files(
                Folders.release().resolve("fixture").resolve(packageName().replace('.', '/')));
    }

    String moduleInfo() {
        String required = below().isEmpty()
                ? "dev.colonnade"
                : below().get(below().size() - 1).packageName();
        return """
                module %1$s {
                    requires transitive %2$s;
                    requires static transitive org.jspecify;
                    exports %1$s;
                }
                """.formatted(packageName(), required);
    }
}
