package dev.colonnade.worlds.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Snapshot;
import dev.colonnade.worlds.peers.Arena.Body;
import dev.colonnade.worlds.peers.Arena.Canvas;
import dev.colonnade.worlds.peers.Arena.Chest;
import dev.colonnade.worlds.peers.Arena.Coin;
import dev.colonnade.worlds.peers.Arena.Loot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Peers that get the same input stay equal, however they run, draw, mute and roll back. */
class PeersTest {
    private static final int FRAMES = 120;
    private static final int RING = 8;
    private static final List<String> MUTABLE =
            List.of("sync", "flash", "crackle", "fizzle", "footstep", "jingle", "repaint");

    static LongStream seeds() {
        return LongStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPeerThatDoesAllOfItEqualsOneThatOnlyTicks(long seed) {
        SplittableRandom local = new SplittableRandom(~seed);
        Canvas canvas = new Canvas();
        try (ArenaWorld server = Arena.build(new Canvas(), 1);
                ArenaWorld client = Arena.build(canvas, 1 + local.nextInt(3))) {
            int drawOdds = 1 + local.nextInt(5);
            Runnable idle = () -> {
                if (local.nextInt(drawOdds) == 0) {
                    client.draw(0.1f);
                }
                String system = MUTABLE.get(local.nextInt(MUTABLE.size()));
                switch (local.nextInt(6)) {
                    case 0 -> client.systems().disable(system);
                    case 1 -> client.systems().enable(system);
                    default -> {}
                }
            };
            Snapshot[] ring = Stream.generate(client::snapshot).limit(RING).toArray(Snapshot[]::new);
            for (int frame = 0; frame < FRAMES; frame++) {
                play(server, seed * FRAMES + frame, () -> {});

                int from = local.nextInt(3) == 0 ? Math.max(0, frame - local.nextInt(RING)) : frame;
                client.snapshot(ring[frame % RING]);
                boolean mispredicts = local.nextInt(4) == 0;
                if (mispredicts) {
                    play(client, local.nextLong(), idle);
                }
                if (mispredicts || from < frame) {
                    client.restore(ring[from % RING]);
                }
                for (int again = from; again <= frame; again++) {
                    client.snapshot(ring[again % RING]);
                    play(client, seed * FRAMES + again, idle);
                }

                assertThat(client.getScore()).as("frame %d", frame).isEqualTo(server.getScore());
                assertThat(client.checksum()).as("frame %d", frame).isEqualTo(server.checksum());
            }
            assertThat(server.getScore().points()).isNotZero();
            assertThat(canvas.played).isNotEmpty();
        }
    }

    /** Gives a frame's input and ticks. The peer is free to draw and mute between any two of the calls. */
    private static void play(ArenaWorld world, long input, Runnable idle) {
        SplittableRandom random = new SplittableRandom(input);
        for (int i = random.nextInt(9); i > 0; i--) {
            switch (random.nextInt(12)) {
                case 0 -> world.systems().disable("collect");
                case 1, 2 -> world.systems().enable("collect");
                case 3 -> world.spawn(Arena.fighter(random.nextInt(10)));
                case 4 -> world.spawn(new Chest(new Loot(0)));
                case 5 -> {
                    world.entities(Body.class).stream().findFirst().ifPresent(world::despawn);
                    world.update();
                }
                default -> world.send(new Coin(random.nextInt(100)));
            }
            idle.run();
        }
        world.tick(1 / 60f);
        idle.run();
    }
}
