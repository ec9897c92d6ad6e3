package dev.colonnade.worlds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A copy of a package of these tests, compiled with some of its components made {@code @Sparse}. They are taken out of
 * its archetypes, whose constructors then ignore them. The copy has vector loops, which the build's own cannot have
 * under {@code -Werror}.
 */
public final class SparseVariant implements AutoCloseable {
    /** By name, since javac warns of the class's annotations, which are not on this class path. */
    private static final String PROCESSOR = "dev.colonnade.processor.ColonnadeProcessor";

    private static final Pattern ARCHETYPE = Pattern.compile("@Archetype\\s+record (\\w+)\\(([^)]*)\\) \\{}");

    private final String name;
    private final URLClassLoader loader;

    /** Compiles a package beside this class into a folder. Test classes are left out, but for those that are named. */
    public SparseVariant(String original, Set<String> sparse, Set<String> tests, Path folder) throws IOException {
        String from = getClass().getPackageName() + "." + original;
        name = from + "variant";
        List<String> arguments =
                new ArrayList<>(List.of("-processor", PROCESSOR, "-encoding", "UTF-8", "-d", folder.toString()));
        arguments.addAll(List.of("--add-modules", "jdk.incubator.vector"));
        try (Stream<Path> files = Files.list(Path.of("src/test/java", from.replace('.', '/')))) {
            for (Path file : files.toList()) {
                String type = file.getFileName().toString().replace(".java", "");
                if (!type.endsWith("Test") || tests.contains(type)) {
                    String source = withSparse(Files.readString(file), sparse).replace(from, name);
                    arguments.add(Files.writeString(folder.resolve(file.getFileName()), source)
                            .toString());
                }
            }
        }
        StringWriter errors = new StringWriter();
        PrintWriter out = new PrintWriter(errors, true);
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new)))
                .as("%s", errors)
                .isZero();
        loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    }

    private static String withSparse(String source, Set<String> sparse) {
        String changed = ARCHETYPE.matcher(source).replaceAll(archetype -> without(archetype, sparse));
        for (String component : sparse) {
            changed = changed.replaceAll(
                    "@Component(\\s+record " + component + "\\()", "@dev.colonnade.annotation.Sparse @Component$1");
        }
        String classes = sparse.stream().map(component -> component + ".class").collect(Collectors.joining(", "));
        return changed.replace("SPARSE = Set.of()", "SPARSE = Set.of(" + classes + ")");
    }

    private static String without(MatchResult archetype, Set<String> sparse) {
        List<String> parts = List.of(archetype.group(2).split(", ", -1));
        List<String> kept = parts.stream()
                .filter(part -> !sparse.contains(part.substring(0, part.indexOf(' '))))
                .toList();
        String passed =
                kept.stream().map(part -> part.substring(part.indexOf(' ') + 1)).collect(Collectors.joining(", "));
        return kept.equals(parts)
                ? archetype.group()
                : "@Archetype record %1$s(%2$s) { %1$s(%3$s) { this(%4$s); } }"
                        .formatted(archetype.group(1), String.join(", ", kept), archetype.group(2), passed);
    }

    /** Calls the method of that name on a new instance of one of its classes. */
    public void run(String type, String method, Object... arguments) throws ReflectiveOperationException {
        Class<?> loaded = loader.loadClass(name + "." + type);
        ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethods(
                                loaded, found -> found.getName().equals(method), HierarchyTraversalMode.TOP_DOWN)
                        .get(0),
                ReflectionSupport.newInstance(loaded),
                arguments);
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
