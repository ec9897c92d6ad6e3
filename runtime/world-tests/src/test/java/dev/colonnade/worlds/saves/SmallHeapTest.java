package dev.colonnade.worlds.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tile maps that load in a heap far too small for a tree of them, or for an object for each tile. */
class SmallHeapTest {
    private static final int TILES = 1 << 20;

    record Tile(String kind, int height) {}

    static final class Grid {
        final List<Byte> cells = new ArrayList<>();
    }

    @Resource
    record Region(Grid grid, List<Tile> tiles) {}

    @World(resources = Region.class)
    interface Atlas {}

    static final class Reload {
        private Reload() {}

        private static AtlasWorld.Builder builder() {
            return AtlasWorld.builder().codec(Grid.class, new Codec<Grid>() {
                @Override
                public Object encode(Grid grid) {
                    return grid.cells;
                }

                @Override
                public Grid decode(SavedValue saved) {
                    Grid grid = new Grid();
                    saved.asList().forEach(cell -> grid.cells.add((byte) cell.asInt()));
                    return grid;
                }
            });
        }

        private static long save(Path file) {
            Grid grid = new Grid();
            for (int i = 0; i < TILES; i++) {
                grid.cells.add((byte) (i % 7));
            }
            AtlasWorld world = builder()
                    .set(new Region(grid, Collections.nCopies(TILES, new Tile("grass", 1))))
                    .build();
            world.save(file);
            return world.checksum();
        }

        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            long saved = save(file);
            System.out.println(builder().load(file).checksum() == saved);
            Migration looksInside = new Migration() {
                @Override
                public void components(SavedValue components) {}

                @Override
                public void resources(SavedValue resources) {
                    resources.get("Region").remove("fog");
                }
            };
            System.out.println(builder().migration(1, looksInside).load(file).checksum() == saved);
        }
    }

    @Test
    @Tag("slow")
    void throughACodecAndAMigration(@TempDir Path folder) throws IOException {
        Process child = ChildJvm.start("64m", Reload.class, folder.resolve("atlas.json"));

        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly("true", "true");
    }
}
