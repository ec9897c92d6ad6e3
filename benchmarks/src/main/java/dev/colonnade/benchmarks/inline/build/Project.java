package dev.colonnade.benchmarks.inline.build;

import dev.colonnade.benchmarks.inline.Jvm;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game's sources on disk, and the javac command that builds them. */
final class Project {
    private final Build build;
    private final Path classes;
    private final List<String> files = new ArrayList<>();

    Project(Path directory, Build build, int systemClasses) throws IOException {
        this.build = build;
        classes = Files.createDirectories(directory.resolve("classes"));
        Path sources = Files.createDirectories(directory.resolve("src").resolve(Sources.PACKAGE));
        for (Map.Entry<String, String> type :
                Sources.of(systemClasses, build != Build.PLAIN).entrySet()) {
            files.add(Files.writeString(sources.resolve(type.getKey() + ".java"), type.getValue())
                    .toString());
        }
    }

    Path classes() {
        return classes;
    }

    /** Returns what javac printed. It finds the runtime and the processor on this JVM's class path. */
    String compile(String... options) throws IOException, InterruptedException {
        String path = System.getProperty("java.class.path");
        String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
        List<String> command =
                new ArrayList<>(List.of(javac, "-cp", path, "-processorpath", path, "-d", classes.toString()));
        if (build == Build.INLINE_WITH_VECTORS) {
            command.add(Jvm.VECTORS);
        }
        command.addAll(List.of(options));
        command.addAll(files);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (process.waitFor() != 0) {
            throw new IOException(build + " failed: " + output);
        }
        return output;
    }
}
