package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Adds a parameter kind to the processor's own source, and sees that the compiler demands each of its duties. */
class NewRoleTest {
    private static final Path SOURCES = Path.of("src/main/java");

    @Test
    void itMustStateEveryTrait() throws IOException {
        assertThat(errorsWith("NEW(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, TILES)"))
                .anyMatch(error ->
                        error.path().endsWith("/Role.java") && error.source().contains("NEW("));
    }

    @Test
    void itMustBePassedUsedAndDocumented() throws IOException {
        assertThat(errorsWith("NEW(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM)"))
                .allMatch(error -> error.text().contains("does not cover all possible input values"))
                .map(error -> error.path().replaceFirst(".*/", ""))
                .containsExactlyInAnyOrder("ArgumentWriter.java", "ResultWriter.java", "ContractText.java");
    }

    private static List<Outcome.Message> errorsWith(String constant) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(SOURCES)) {
            paths.filter(Files::isRegularFile)
                    .forEach(path ->
                            files.put(SOURCES.relativize(path).toString().replace('\\', '/'), Program.read(path)));
        }
        return Build.javac()
                .processors()
                .classPath(Build.home(JavaFile.class))
                .classPath(Build.home(AutoService.class))
                // By default, javac stops checking switches after the first class that has an error.
                .options("-XDshould-stop.ifError=FLOW")
                .compile(new Program(files).replace("public enum Role {", "public enum Role {\n" + constant + ","))
                .errors();
    }
}
