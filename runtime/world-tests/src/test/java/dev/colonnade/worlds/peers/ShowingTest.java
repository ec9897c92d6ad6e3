package dev.colonnade.worlds.peers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import dev.colonnade.worlds.peers.Arena.Body;
import dev.colonnade.worlds.peers.Arena.Canvas;
import dev.colonnade.worlds.peers.Arena.Coin;
import dev.colonnade.worlds.peers.Arena.Loot;
import dev.colonnade.worlds.peers.Arena.Score;
import dev.colonnade.worlds.peers.Arena.Spark;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The values behind {@link PeersTest}: what the simulation gets, and what the systems that show it get. */
class ShowingTest {
    private final Canvas canvas = new Canvas();
    private final ArenaWorld world = Arena.build(canvas, 1);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aMutedLifecycleSystemStillMakesARound() {
        world.systems().disable("crackle");
        world.entity(world.spawn(Arena.fighter(0))).add(new Spark());
        world.update();

        ByteArrayOutputStream save = new ByteArrayOutputStream();
        world.save(save);
        assertThat(save.toString(UTF_8)).contains("\"lifecycle\": 1");
    }

    @Test
    void aMutedSystemStillFlushes() {
        world.systems().disable("sync");
        while (world.entities(Loot.class).isEmpty() && world.getScore().chests() == 0) {
            world.tick(1);
        }

        assertThat(world.getScore().chests()).isEqualTo(1);
    }

    @Test
    void aDrawDoesNotTakeAnEventFromASystemThatIsOff() {
        world.systems().disable("collect");
        world.tick(1);
        world.send(new Coin(50));
        world.draw(0);
        world.systems().enable("collect");
        world.tick(1);

        assertThat(world.getScore().points()).isBetween(50L, 51L);
    }

    @Test
    void aWriteOfTransientFieldsIsAChangeOnlyToWhatShowsIt() {
        world.systems().disable("brawl");
        Entity fighter = world.spawn(Arena.fighter(5));
        for (int i = 0; i < 3; i++) {
            world.tick(1);
            world.draw(0);
        }

        assertThat(world.entity(fighter).getBody()).isEqualTo(new Body(5, 5, 3));
        assertThat(world.getScore().visits()).isEqualTo(1);
        assertThat(canvas.repaints).isEqualTo(3);
    }

    @Test
    void aRollbackDoesNotShowAnEventAgain() {
        world.send(new Coin(1));
        world.tick(1);
        Snapshot unseen = world.snapshot();
        world.draw(0);
        canvas.played.clear();

        world.restore(unseen);
        world.tick(1);
        world.draw(0);

        assertThat(canvas.played).containsExactly(1L);
    }

    @Test
    void aRollbackKeepsTheEventsThatWereNotShownYet() {
        world.tick(1);
        Snapshot unseen = world.snapshot();
        world.tick(1);

        world.restore(unseen);
        world.draw(0);

        assertThat(canvas.played).containsExactly(0L);
    }

    @Test
    void aBackgroundSaveDoesNotChangeWhatARollbackShows(@TempDir Path directory) {
        Path file = directory.resolve("arena.json");
        world.tick(1);
        Snapshot unseen = world.snapshot();
        world.save(file);
        world.load(file);
        world.saveInBackground(file).join();
        world.draw(0);
        canvas.played.clear();

        world.restore(unseen);
        world.draw(0);

        assertThat(canvas.played).containsExactly(0L);
    }

    @Test
    void aRingOfSnapshotsShowsOnlyTheTicksThatRanAgain() {
        Snapshot[] ring = Stream.generate(world::snapshot).limit(3).toArray(Snapshot[]::new);
        for (int frame = 0; frame < 50; frame++) {
            int from = Math.max(0, frame - 2);
            world.restore(ring[from % 3]);
            for (int again = from; again <= frame; again++) {
                world.snapshot(ring[again % 3]);
                world.tick(1);
            }
            canvas.played.clear();
            world.draw(0);
        }

        assertThat(canvas.played).containsExactly(47L, 48L, 49L);
        assertThat(world.systems().get("footstep").lostEvents()).isZero();
    }

    @Test
    void anotherWorldIsShownAllThatTheSnapshotHolds() {
        world.tick(1);
        Snapshot unseen = world.snapshot();
        world.draw(0);
        Canvas other = new Canvas();
        try (ArenaWorld peer = Arena.build(other, 1)) {
            peer.tick(1);
            peer.snapshot();
            peer.draw(0);
            peer.restore(unseen);
            peer.draw(0);
        }

        assertThat(other.played).containsExactly(0L, 0L);
    }

    static final class Till {
        @System
        void ring(Coin coin, ScoreMut score) {
            score.points(score.points() + coin.value());
        }
    }

    @World(systems = Till.class)
    interface Shop {}

    @Test
    void anInstanceSystemThatWritesStateIsRolledBackWithIt() {
        try (ShopWorld shop =
                ShopWorld.builder(new Till()).set(new Score(0, 0, 0)).build()) {
            shop.send(new Coin(4));
            Snapshot before = shop.snapshot();
            shop.tick(1);
            shop.restore(before);
            shop.tick(1);

            assertThat(shop.getScore().points()).isEqualTo(4);
        }
    }
}
