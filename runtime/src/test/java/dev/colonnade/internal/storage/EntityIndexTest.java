package dev.colonnade.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.internal.base.Hashes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntityIndexTest {
    /** An index, and in plain lists what it must hold. */
    private static final class Pair {
        final EntityIndex index = new EntityIndex();
        List<Long> live = new ArrayList<>();
        List<Long> reserved = new ArrayList<>();
        List<Long> free = new ArrayList<>();
        int next = 1;

        long expectedId() {
            return free.isEmpty() ? next++ : free.remove(free.size() - 1);
        }

        void spawn(int count) {
            for (int i = 0; i < count; i++) {
                long id = expectedId();
                assertThat(index.create(1, (int) id)).isEqualTo(id);
                live.add(id);
            }
        }

        void reserve() {
            long id = expectedId();
            assertThat(index.reserve()).isEqualTo(id);
            reserved.add(id);
        }

        void settle(Random random) {
            for (long id : reserved) {
                if (random.nextBoolean()) {
                    index.place(id, 1, (int) id);
                    live.add(id);
                } else {
                    index.cancel(id);
                    free.add(id + (1L << 32));
                }
            }
            reserved.clear();
        }

        void despawn(int count, Random random) {
            for (int i = 0; i < count && !live.isEmpty(); i++) {
                Collections.swap(live, random.nextInt(live.size()), live.size() - 1);
                long id = live.remove(live.size() - 1);
                index.remove(id);
                free.add(id + (1L << 32));
            }
        }

        void copyFrom(Pair other) {
            index.copyFrom(other.index);
            live = new ArrayList<>(other.live);
            reserved = new ArrayList<>(other.reserved);
            free = new ArrayList<>(other.free);
            next = other.next;
        }

        void checkSlots() {
            assertThat(index.nextIndex()).isEqualTo(next);
            assertThat(index.alive()).isEqualTo(live.size());
            assertThat(live.stream().filter(id -> index.locate(id) != slotOf(id)))
                    .isEmpty();
            assertThat(reserved.stream().filter(id -> !index.isCurrent(id) || index.locate(id) != 0))
                    .isEmpty();
            long id = index.firstFree();
            int wrong = 0;
            for (int i = free.size() - 1; i >= 0; i--) {
                wrong += id == free.get(i) && !index.isCurrent(id) ? 0 : 1;
                id = index.nextFree(id);
            }
            assertThat(wrong).isZero();
            assertThat(id).isZero();
        }

        void checkHashes() {
            long sum = 0;
            long chain = next;
            for (int i = free.size() - 1; i >= 0; i--) {
                sum += Hashes.at(i, free.get(i));
                chain = Hashes.fold(chain, free.get(i));
            }
            assertThat(index.freeIds().sum()).isEqualTo(sum);
            if (!free.isEmpty()) {
                assertThat(index.freeIds().chain(next)).isEqualTo(chain);
            }
        }

        static long slotOf(long id) {
            return EntityIndex.slot((int) (id >>> 32), 1, (int) id);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void twoWorldsThatShareSnapshotsAgreeWithTheModel(int seed) {
        Random random = new Random(seed);
        List<Pair> worlds = List.of(new Pair(), new Pair());
        List<Pair> snapshots = List.of(new Pair(), new Pair(), new Pair(), new Pair());
        int size = seed % 2 == 0 ? 13_000 : 1_300;
        for (int step = 0; step < 2_000; step++) {
            Pair world = worlds.get(random.nextInt(worlds.size()));
            Pair snapshot = snapshots.get(random.nextInt(snapshots.size()));
            int count = 1 + random.nextInt(random.nextInt(8) == 0 ? 150 : 4);
            if (world.next < size || random.nextInt(200) == 0) {
                world.spawn(random.nextInt(2 * size));
                world.despawn(world.live.size() - random.nextInt(random.nextInt(4) == 0 ? size : 20), random);
            }
            switch (random.nextInt(9)) {
                case 0 -> world.spawn(count);
                case 1, 2 -> world.despawn(count, random);
                case 3 -> world.reserve();
                case 4 -> world.settle(random);
                case 5 -> world.checkHashes();
                case 6, 7 -> {
                    world.index.prepareToBeCopied();
                    snapshot.copyFrom(world);
                    snapshot.checkSlots();
                }
                default -> {
                    world.copyFrom(snapshot);
                    world.checkSlots();
                }
            }
        }
    }

    /** A free slot is written behind the copy's back, so that each one that is copied again shows. */
    @Test
    void aRefillAndARestoreLeaveMostFreeSlotsAlone() {
        Random random = new Random(1);
        Pair world = new Pair();
        world.spawn(200_010);
        world.despawn(200_000, random);
        Pair snapshot = new Pair();
        world.index.prepareToBeCopied();
        snapshot.copyFrom(world);
        List<Long> deep = List.copyOf(world.free.subList(0, 190_000));
        deep.forEach(id -> snapshot.index.move(id, 0, 0));

        for (int tick = 0; tick < 20; tick++) {
            world.spawn(3);
            world.despawn(3, random);
            world.index.prepareToBeCopied();
            snapshot.copyFrom(world);
            world.despawn(2, random);
            world.spawn(5);
            world.copyFrom(snapshot);
        }

        assertThat(IntStream.range(1, deep.size()).filter(i -> snapshot.index.nextFree(deep.get(i)) != 0))
                .as("slots that a refill copied")
                .hasSizeBetween(1, 5_000);
        world.checkSlots();
    }
}
