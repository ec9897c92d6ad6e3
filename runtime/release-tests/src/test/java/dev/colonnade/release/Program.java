package dev.colonnade.release;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The fixture's jars, each built by one version or another. */
record Program(List<Compilation> parts) {
    /** Returns the program as the release builds it. */
    static Program released() {
        return rebuilt(Version.RELEASED, EnumSet.allOf(Layer.class));
    }

    /** Returns the released program with some layers compiled again. The others keep the jars that the release made. */
    static Program rebuilt(Version version, Set<Layer> layers) {
        List<Compilation> parts = new ArrayList<>();
        for (Layer layer : Layer.values()) {
            parts.add(
                    layers.contains(layer)
                            ? Compilation.ofModule(version, layer, new Program(parts).jars())
                            : released().parts.get(parts.size()));
        }
        return new Program(List.copyOf(parts));
    }

    /** Returns the program that one run of the compiler makes, which is not a module. */
    static Program inOneJar(Version version) {
        return new Program(List.of(Compilation.ofWholeFixture(version)));
    }

    /** Returns the program with one jar taken from another, and nothing compiled again. */
    Program withJarOf(Program other, Layer layer) {
        List<Compilation> swapped = new ArrayList<>(parts);
        int position = layer.below().size();
        swapped.set(position, other.parts.get(position));
        return new Program(List.copyOf(swapped));
    }

    List<Path> jars() {
        return parts.stream().map(Compilation::jar).toList();
    }

    List<Path> jarsBelow(Layer layer) {
        return jars().subList(0, layer.below().size());
    }

    List<String> warnings() {
        return parts.stream().flatMap(part -> part.warnings().stream()).toList();
    }
}
