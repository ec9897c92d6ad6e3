package dev.colonnade.benchmarks.inline.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ProjectTest {
    @Test
    void everyBuildInlinesWhatItClaimsAndPlaysTheSameGame(@TempDir Path directory) throws Exception {
        Set<Object> checksums = new HashSet<>();
        for (Build build : Build.values()) {
            Project project = new Project(directory.resolve(build.name()), build, 1);

            String notes = project.compile("-Acolonnade.explain", "-J-XX:TieredStopAtLevel=1");

            assertThat(count(notes, "It is inlined")).as(notes).isEqualTo(build == Build.PLAIN ? 0 : 10);
            // Only the lookup has no vector loop.
            assertThat(count(notes, "as a vector loop"))
                    .as(notes)
                    .isEqualTo(build == Build.INLINE_WITH_VECTORS ? 9 : 0);
            URL[] path = {project.classes().toUri().toURL()};
            try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
                checksums.add(loader.loadClass("game.Game").getMethod("play").invoke(null));
            }
        }
        assertThat(checksums).hasSize(1);
    }

    private static long count(String notes, String words) {
        return notes.lines().filter(line -> line.contains(words)).count();
    }
}
