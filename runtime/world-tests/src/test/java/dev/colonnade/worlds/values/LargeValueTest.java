package dev.colonnade.worlds.values;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A large value is streamed: it costs little more memory than it takes itself. */
@SuppressWarnings("ArrayRecordComponent")
class LargeValueTest {
    private static final int TILES = 1 << 19;

    @Resource
    record Level(List<Byte> tiles, int[] heights) {}

    @World(resources = Level.class)
    interface Land {}

    private static double bytesPerTile(Runnable action) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first run loads classes.
        action.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        action.run();
        return (threads.getCurrentThreadAllocatedBytes() - before) / (double) TILES;
    }

    private static void assertStreamed(Level level, int bytesToLoad) {
        LandWorld world = LandWorld.builder().set(level).build();
        byte[] save = Saves.text(world).getBytes(StandardCharsets.UTF_8);
        long checksum = world.checksum();

        assertThat(bytesPerTile(() -> world.save(OutputStream.nullOutputStream())))
                .isLessThan(1);
        assertThat(bytesPerTile(world::checksum)).isLessThan(1);
        assertThat(bytesPerTile(() -> world.load(new ByteArrayInputStream(save))))
                .isLessThan(bytesToLoad);
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void aListPaysOnlyForItsOwnGrowth() {
        assertStreamed(
                new Level(IntStream.range(0, TILES).mapToObj(i -> (byte) i).toList(), null), 40);
    }

    @Test
    void anArrayIsHeldTwiceAtMost() {
        assertStreamed(new Level(null, IntStream.range(0, TILES).toArray()), 2 * Integer.BYTES + 1);
    }
}
