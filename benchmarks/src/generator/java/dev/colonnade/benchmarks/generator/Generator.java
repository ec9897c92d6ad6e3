package dev.colonnade.benchmarks.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Puts the writers' classes into a source tree. */
public final class Generator {
    private Generator() {}

    /** Takes the root of the tree. */
    public static void main(String[] args) throws IOException {
        write(args[0], "tags", TagsWriter.classes());
        write(args[0], "smallgame", SmallGameWriter.classes());
    }

    private static void write(String root, String workload, Map<String, String> classes) throws IOException {
        String packageName = "dev.colonnade.benchmarks.games." + workload;
        Path directory = Files.createDirectories(Path.of(root, packageName.replace('.', '/')));
        for (Map.Entry<String, String> type : classes.entrySet()) {
            Path file = directory.resolve(type.getKey() + ".java");
            String source = "package " + packageName + ";\n\n" + type.getValue();
            // Touching a file that is up to date would make Maven compile the module again.
            if (!Files.exists(file) || !Files.readString(file).equals(source)) {
                Files.writeString(file, source);
            }
        }
    }
}
