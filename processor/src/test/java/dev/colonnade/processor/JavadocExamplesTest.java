package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compiles the examples in the API's Javadoc, against the small game in {@code cases/javadoc.txt}. */
class JavadocExamplesTest {
    private static final List<Path> PACKAGES = Stream.of(
                    "../annotations/src/main/java/dev/colonnade/annotation",
                    "../annotations/src/main/java/dev/colonnade/system",
                    "../runtime/src/main/java/dev/colonnade")
            .map(Path::of)
            .toList();
    private static final Pattern EXAMPLE = Pattern.compile("(?s)<pre>\\{@code\n(.*?)\\* }</pre>");
    private static final Pattern MARGIN = Pattern.compile("(?m)^ *\\*");
    private static final Pattern ANNOTATION = Pattern.compile("(?m)^ ?@");

    private record Example(String source, String code) {
        /** Each gets a package of its own, since it may declare a record that another does too. */
        Program program(int number) {
            String members = ANNOTATION.matcher(code).find() ? code : "void run() throws Exception {\n" + code + "\n}";
            return Program.of("""
                    // example%d/In%s
                    import game.*; import game.Sample.*; import static game.Sample.*; import java.nio.file.*;
                    class In%s {
                    %s
                    }
                    """.formatted(number, source, source.replace(".java", ""), members));
        }
    }

    @Test
    void everyExampleCompiles() throws IOException {
        List<Example> examples = examples();

        assertThat(examples).extracting(Example::source).contains("EcsWorld.java", "Component.java", "System.java");
        compile(examples);
    }

    @Test
    void anExampleWithAWrongSignatureIsFound() {
        Example wrong = new Example("Wrong.java", "@System static String name(Health health) { return \"\"; }");

        assertThatThrownBy(() -> compile(List.of(wrong))).hasMessageContaining("InWrong.name");
    }

    private static void compile(List<Example> examples) {
        List<Program> programs = new ArrayList<>();
        programs.add(Program.of(Program.cases("javadoc.txt").get("game")));
        for (Example example : examples) {
            programs.add(example.program(programs.size()));
        }
        // An example may leave a resource unused, to stay short.
        Build.javac().options("-Xlint:-try").compile(Program.of(programs)).assertClean();
    }

    private static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path folder : PACKAGES) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    EXAMPLE.matcher(Program.read(file))
                            .results()
                            .map(found -> MARGIN.matcher(found.group(1)).replaceAll(""))
                            .forEach(code ->
                                    examples.add(new Example(file.getFileName().toString(), code)));
                }
            }
        }
        return examples;
    }
}
