package dev.colonnade.worlds.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a save does to the files around it. */
class SaveFileTest {
    @TempDir
    Path folder;

    private final TownWorld world = Game.busy(new Game.Input());

    /** Saves to a path. If asked to, it says when it is half-way, and waits there until its input ends. */
    public static final class Saver {
        public static void main(String[] args) {
            saveAndMeanwhile(Path.of(args[0]), () -> {
                if (args.length > 1) {
                    System.out.println("half-way");
                    return System.in.read();
                }
                return 0;
            });
        }

        static void saveAndMeanwhile(Path path, Callable<?> action) {
            Codec<Game.Skin> codec = Codec.ofString(
                    skin -> {
                        try {
                            action.call();
                        } catch (Exception e) {
                            throw new IllegalStateException(e);
                        }
                        return skin.file;
                    },
                    Game.Skin::new);
            try (TownWorld saver = Game.town().codec(Game.Skin.class, codec).build()) {
                saver.entity(saver.spawn()).add(new Game.Bag(List.of(), Map.of(), new Game.Skin("red.png")));
                saver.update();
                saver.save(path);
            }
        }
    }

    private static List<String> names(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process halfWay(String name) throws IOException {
        Process saver = ChildJvm.start("64m", Saver.class, folder.resolve(name), "wait");
        assertThat(saver.inputReader(UTF_8).lines().anyMatch("half-way"::equals))
                .isTrue();
        return saver;
    }

    @Test
    void aSaveRemovesACrashedProcesssDraftButNotALivingOnes() throws Exception {
        Process living = halfWay("living.json");
        try {
            halfWay("crashed.json").destroyForcibly().waitFor();
            assertThat(names(folder)).hasSize(2);

            world.save(folder.resolve("town.json"));

            assertThat(names(folder)).hasSize(2).contains("town.json");
            living.getOutputStream().close();
            assertThat(living.waitFor()).isZero();
            assertThat(names(folder)).containsExactlyInAnyOrder("town.json", "living.json");
        } finally {
            living.destroyForcibly();
        }
    }

    @Test
    void savesInThisProcessNeitherRemoveADraftNorUnlockIt() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader secondCopy =
                new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
            Saver.saveAndMeanwhile(folder.resolve("outer.json"), () -> {
                world.save(folder.resolve("inner.json"));
                secondCopy
                        .loadClass(Saver.class.getName())
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[] {folder + "/copy.json"});
                return ChildJvm.start("64m", Saver.class, folder.resolve("child.json"))
                        .waitFor();
            });
        }

        assertThat(names(folder)).containsExactlyInAnyOrder("outer.json", "inner.json", "copy.json", "child.json");
    }

    @Test
    void manyThreadsMaySaveIntoOneFolder() {
        IntStream.range(0, 40).parallel().forEach(i -> Saver.main(new String[] {folder + "/" + i % 2 + ".json"}));

        assertThat(names(folder)).containsExactlyInAnyOrder("0.json", "1.json");
    }

    @Test
    void theFirstReleasesDraftsHaveNoLockAndGoOnceTheyAreIdle() throws IOException {
        FileTime anHourAgo = FileTime.from(Instant.now().minus(Duration.ofHours(1)));
        Path left = Files.writeString(folder.resolve(".save-" + UUID.randomUUID() + ".tmp"), "{");
        Path inUse = Files.writeString(folder.resolve(".save-" + UUID.randomUUID() + ".tmp"), "{");
        Path users = Files.writeString(folder.resolve(".save-notes.tmp"), "mine");
        Files.setLastModifiedTime(left, anHourAgo);
        Files.setLastModifiedTime(users, anHourAgo);

        world.save(folder.resolve("town.json"));

        assertThat(left).doesNotExist();
        assertThat(inUse).exists();
        assertThat(users).exists();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path save = Files.writeString(folder.resolve("town.json"), "old");
        Files.setPosixFilePermissions(save, PosixFilePermissions.fromString("r--r--r--"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), save);

        for (Path path : List.of(save, link)) {
            assertThatThrownBy(() -> world.save(path))
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessageContainingAll(path.toString(), "read-only");
        }

        assertThat(save).hasContent("old");
        assertThat(names(folder)).containsExactlyInAnyOrder("town.json", "link.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLoopOfLinksIsNamed() throws IOException {
        Path first = Files.createSymbolicLink(folder.resolve("first"), Path.of("second"));
        Path second = Files.createSymbolicLink(folder.resolve("second"), Path.of("first"));

        for (Path path : List.of(first, first.resolve("town.json"))) {
            assertThatThrownBy(() -> world.save(path))
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessage("Cannot save to " + path + ": its symbolic links form a loop.");
            assertThatThrownBy(() -> world.load(path))
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessage("Cannot load " + path + ": its symbolic links form a loop.");
        }

        assertThat(first).isSymbolicLink();
        assertThat(second).isSymbolicLink();
    }

    @Test
    void aSaveInAZipFileIsReplacedWholeOrNotAtAll() throws IOException {
        Path archive = folder.resolve("saves.zip");
        for (int session = 0; session < 2; session++) {
            try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
                Path save = zip.getPath("town.json");
                world.save(save);
                world.tick(1);
                world.save(save);
                assertThatThrownBy(() -> Saver.saveAndMeanwhile(save, () -> {
                            throw new IOException("no name");
                        }))
                        .hasMessageContaining("no name");
            }
            try (FileSystem zip = FileSystems.newFileSystem(archive)) {
                assertThat(names(zip.getPath("/"))).containsExactly("town.json");
                assertThat(Game.text(Game.town().load(zip.getPath("town.json"))))
                        .isEqualTo(Game.text(world));
            }
        }
        assertThat(names(folder)).containsExactly("saves.zip");
    }

    @Test
    void aSaveInAZipFileKeepsItsPermissions() throws IOException {
        Map<String, String> options = Map.of("create", "true", "enablePosixFileAttributes", "true");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("saves.zip"), options)) {
            Path save = zip.getPath("town.json");
            world.save(save);
            Files.setPosixFilePermissions(save, PosixFilePermissions.fromString("rw-r-----"));
            world.tick(1);

            world.save(save);

            assertThat(Files.readString(save)).isEqualTo(Game.text(world));
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(save)))
                    .isEqualTo("rw-r-----");
        }
    }
}
