package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import dev.colonnade.processor.Build.Compiler;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The records inside object fields are described wherever they come from. {@code ordinary.txt} has the plain cases. */
class ContentsTest {
    private static final String COPY = """
            static Bag copy(SimWorld world, Bag bag) {
                Entity entity = world.spawn();
                world.entity(entity).add(bag);
                world.update();
                return world.entity(world.spawnJson(world.entity(entity).toJson())).getBag();
            }
            @World(components = Bag.class) interface Sim {}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Compiler.class)
    void classFilesGiveTheSameSourceAsSources(Compiler compiler) throws Throwable {
        Program program = Program.of("class Main {" + COPY + """
                    @Component record Bag(List<lib.Loot<String>> items) {}
                    static void run() {
                        Bag bag = new Bag(List.of(new lib.Loot.Gem<>("red", 2, 3), lib.Loot.Junk.BONE).stream().map(Main::cast).toList());
                        assert copy(SimWorld.builder().build(), bag).items().equals(List.of(new lib.Loot.Gem<>("red", 2, 0), lib.Loot.Junk.BONE));
                    }
                    @SuppressWarnings("unchecked") static lib.Loot<String> cast(Object loot) { return (lib.Loot<String>) loot; }
                }
                // lib/Loot.java
                public sealed interface Loot<T> {
                    @Formerly("Jewel") record Gem<T>(@Formerly("hue") T colour, @Default("1") int size, @Transient int glow) implements Loot<T> {}
                    enum Junk implements Loot<String> { @Formerly("RIB") BONE {} }
                }
                """);
        Outcome library = Build.with(compiler).processors().compile(program.under("lib/"));

        Outcome game = Build.with(compiler).classPath(library.writeTo(folder)).compile(program.under("game/"));

        assertThat(game.errors()).isEmpty();
        assertThat(game.generated().get("game/BagColumns.java"))
                .contains("\"Jewel\"", "\"hue\"", "\"RIB\"", "defaultsTo(\"1\")", "transientField(\"glow\"")
                .isEqualTo(compiler.version(
                        Build.javac().compile(program).generated().get("game/BagColumns.java")));
        Map<String, byte[]> classes = new HashMap<>(library.classes());
        classes.putAll(game.classes());
        new Outcome(List.of(), Map.of(), classes).run("game.Main");
    }

    @Test
    void aRecordMayHoldATypeThatAnotherProcessorGenerates() throws Throwable {
        Outcome outcome = Build.javac()
                .processors(new OtherProcessor(1, "game.Texture"), new ColonnadeProcessor())
                .compile(Program.of("class Main {" + COPY + """
                            record Layer(Texture texture, int depth) {}
                            @Component record Bag(List<Layer> layers) {}
                            static void run() {
                                Texture oak = new Texture();
                                SimWorld world = SimWorld.builder().codec(Texture.class, Codec.ofString(t -> "oak", s -> oak)).build();
                                Bag bag = new Bag(List.of(new Layer(oak, 2)));
                                assert copy(world, bag).equals(bag);
                            }
                        }
                        """));

        assertThat(outcome.errors()).isEmpty();
        outcome.run("game.Main");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Transient"})
    void aClassBehindACodecOrInATransientFieldMayBeAbsent(String mark) throws Throwable {
        String codec =
                mark.isEmpty() ? ".codec(Layer.class, Codec.ofString(Layer::file, file -> new Layer(file, null)))" : "";
        Outcome outcome = Build.javac().compile(Program.of("class Main {" + COPY + """
                    static final class Texture {}
                    record Layer(String file, %s Texture texture) {}
                    @Component record Bag(List<Layer> layers) {}
                    static void run() {
                        Bag bag = new Bag(List.of(new Layer("oak", null)));
                        assert copy(SimWorld.builder()%s.build(), bag).layers().get(0).file().equals("oak");
                    }
                }
                """.formatted(mark, codec)));
        Map<String, byte[]> headless = new HashMap<>(outcome.assertClean().classes());
        assertThat(headless.remove("game/Main$Texture.class")).isNotNull();

        new Outcome(List.of(), Map.of(), headless).run("game.Main");
    }

    @Test
    void aHierarchyTooLargeForOneMethodSaves() throws Throwable {
        String subtypes = IntStream.range(0, 600)
                .mapToObj(i ->
                        "record Card" + i + "(int a, List<List<String>> b, Map<String, Card> c) implements Card {}")
                .collect(Collectors.joining("\n"));

        Build.javac()
                .compile(Program.of("class Main {" + COPY + subtypes + """
                            sealed interface Card {}
                            @Component record Bag(Card card) {}
                            static void run() {
                                Bag bag = new Bag(new Card599(1, List.of(), Map.of("k", new Card99(2, null, null))));
                                assert copy(SimWorld.builder().build(), bag).equals(bag);
                            }
                        }
                        """))
                .assertClean()
                .run("game.Main");
    }

    @Test
    void onlyWhatTheModuleCanSeeIsDescribed() throws IOException {
        Map<String, String> sources = Map.of(
                "far/module-info.java", "module far { exports far; }",
                "far/far/Unread.java", "package far; public record Unread() {}",
                "near/module-info.java", "module near { exports near; }",
                "near/near/Passed.java", "package near; public record Passed() {}",
                "lib/module-info.java", """
                        module lib { requires far; requires transitive near; exports lib; exports lib.friend to game; }""",
                "lib/lib/inner/Unexported.java", "package lib.inner; public record Unexported() {}",
                "lib/lib/friend/Shared.java", "package lib.friend; public record Shared() {}",
                "lib/lib/Loot.java", """
                        package lib;
                        @SuppressWarnings("exports")
                        public sealed interface Loot {
                            record Open(near.Passed passed, lib.friend.Shared shared) implements Loot {}
                            record Closed(lib.inner.Unexported inner) implements Loot {}
                            record Distant(far.Unread unread) implements Loot {}
                        }""",
                "game/module-info.java", "module game { requires dev.colonnade; requires lib; }",
                "game/game/Bag.java", "package game; @dev.colonnade.annotation.Component record Bag(lib.Loot loot) {}");
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = folder.resolve("src").resolve(source.getKey());
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, source.getValue()));
        }
        Path out = Files.createDirectory(folder.resolve("out"));
        String modules = Stream.of(Component.class, Entity.class, JsonFactory.class, Nullable.class)
                .map(type -> Build.home(type).toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of(
                "-Xlint:all",
                "-Werror",
                "-p",
                modules,
                "--module-source-path",
                folder.resolve("src").toString(),
                "-d",
                out.toString());
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter log = new StringWriter();
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(log, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(List.of(new ColonnadeProcessor()));
            assertThat(task.call()).as(log::toString).isTrue();
        }

        assertThat(Program.read(out.resolve("game/game/BagColumns.java")))
                .contains("new Loot.Open(", "new Passed(", "new Shared(", "subtype(\"Closed\"", "subtype(\"Distant\"")
                .doesNotContain("Unexported", "Unread");
    }
}
