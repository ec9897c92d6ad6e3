package dev.colonnade.worlds.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that throw, and keys that are changed in place. */
class FaultyKeyTest {
    /** What goes wrong with the words of one test. */
    static final class Trouble {
        final AtomicInteger callsUntilMemoryRunsOut = new AtomicInteger(-1);
        volatile boolean refusesAll;
    }

    /** Words of one length share a hash. */
    static final class Word {
        final Trouble trouble;
        String text;

        Word(Trouble trouble, String text) {
            this.trouble = trouble;
            this.text = text;
        }

        @Override
        public int hashCode() {
            call("no hash");
            return text.length();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            call("no equal");
            return other instanceof Word word && word.text.equals(text);
        }

        private void call(String refused) {
            if (trouble.callsUntilMemoryRunsOut.getAndDecrement() == 0) {
                throw new OutOfMemoryError("injected");
            }
            if (trouble.refusesAll || text.equals(refused)) {
                throw new AssertionError(refused);
            }
        }
    }

    @Component
    record Sign(@Indexed Word word, @Indexed int size) {}

    @Component
    record Rewrite(Word word) {}

    @Component
    record Reader(Word word, int found) {}

    @Component
    record Count(Word word, int found) {}

    @Archetype
    record Post(Sign sign) {}

    @Archetype
    record Walker(Reader reader) {}

    static final class Rules {
        @System
        static void rewrite(SignMut sign, Rewrite rewrite) {
            sign.word(rewrite.word());
        }

        @System
        static void erase(SignMut sign, CountMut count, SignIndex signs) {
            sign.word(new Word(count.word().trouble, ""));
            count.found(signs.byWord(count.word()).size());
        }

        @System
        static void read(ReaderMut reader, SignIndex signs) {
            reader.found(signs.byWord(reader.word()).size());
        }
    }

    @World(
            systems = Rules.class,
            archetypes = {Post.class, Walker.class})
    interface Street {}

    private final Trouble trouble = new Trouble();

    private final StreetWorld world = StreetWorld.builder()
            .threads(4)
            .codec(Word.class, Codec.ofString(word -> word.text, this::word))
            .build();

    @AfterEach
    void close() {
        world.close();
    }

    private Word word(String text) {
        return new Word(trouble, text);
    }

    private Entity post(Word word) {
        return world.spawn(new Post(new Sign(word, 0)));
    }

    private List<Entity> with(String text) {
        return world.signIndex().byWord(word(text));
    }

    private void assertBlames(Entity entity, String cause) {
        assertThatThrownBy(() -> with("stop"))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("Sign.word", entity.toString(), cause)
                .hasCauseInstanceOf(AssertionError.class);
    }

    static Stream<Named<BiConsumer<StreetEntity, Sign>>> writes() {
        return Stream.of(
                Named.of("set", (entity, sign) -> entity.set(sign)),
                Named.of("edit", (entity, sign) -> entity.edit().set(sign).apply()),
                Named.of("setData", (entity, sign) -> entity.setData(Map.of("Sign.word", sign.word()))),
                Named.of("a replacing add", (entity, sign) -> entity.add(sign)),
                Named.of("an add", (entity, sign) -> entity.removeSign().add(sign)),
                Named.of("a system", (entity, sign) -> entity.add(new Rewrite(sign.word()))));
    }

    @ParameterizedTest
    @MethodSource("writes")
    void theChangeLandsAndReadsFailUntilTheValueIsReplaced(BiConsumer<StreetEntity, Sign> write) {
        Entity sound = post(word("stop"));
        Entity faulty = post(word("stop"));

        write.accept(world.entity(faulty), new Sign(word("no hash"), 0));
        world.tick(1);

        assertThat(world.entity(faulty).getSign().word().text).isEqualTo("no hash");
        assertThat(world.signIndex().bySize(0)).containsExactly(sound, faulty);
        assertBlames(faulty, "no hash");
        assertBlames(faulty, "no hash");
        world.signById().word(faulty, word("stop"));
        assertThat(with("stop")).containsExactly(sound, faulty);
    }

    @Test
    void aLandingGoesOnPastTheKeyAndLandsOnce() {
        world.systems().register("builder", (street, dt) -> {
            post(word("stop"));
            post(word("no hash"));
            post(word("stop"));
            street.systems().unregister("builder");
        });
        world.tick(1);
        world.tick(1);

        List<Entity> posts = world.entities();
        assertThat(posts).hasSize(3).doesNotHaveDuplicates();
        assertBlames(posts.get(1), "no hash");
        world.despawn(posts.get(1));
        world.update();
        assertThat(with("stop")).containsExactly(posts.get(0), posts.get(2));
    }

    @Test
    void theWorldSavesLoadsAndRestores() {
        Entity sound = post(word("one word"));
        Entity faulty = post(word("no equal"));
        Snapshot snapshot = world.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        world.save(save);

        for (Runnable back : List.<Runnable>of(
                () -> world.restore(snapshot), () -> world.load(new ByteArrayInputStream(save.toByteArray())))) {
            back.run();
            assertBlames(faulty, "no equal");
            world.entity(faulty).removeSign();
            world.update();
            assertThat(with("one word")).containsExactly(sound);
        }
    }

    @Test
    void readsOnManyThreadsCatchUpOnce() {
        world.spawnWalker(40_000, i -> new Walker(new Reader(word("stop"), 0)));
        for (int round = 1; round <= 10; round++) {
            trouble.refusesAll = round % 2 == 0;
            trouble.callsUntilMemoryRunsOut.set(round % 2 == 0 ? -1 : 100);
            world.spawnPost(2_000, i -> new Post(new Sign(word(i % 2 == 0 ? "stop" : "go"), 0)));
            trouble.refusesAll = false;

            world.tick(1);

            assertThat(IntStream.of(world.walkerTable().reader().found())
                            .limit(40_000)
                            .distinct())
                    .containsExactly(1_000 * round);
        }
    }

    @Test
    void memoryMayRunOutAtAnyStep() {
        world.spawnPost(6, i -> new Post(new Sign(word(i < 3 ? "stop" : "slow"), 0)));
        List<Entity> posts = world.entities();
        Snapshot start = world.snapshot();
        int step = 0;
        do {
            trouble.callsUntilMemoryRunsOut.set(step++);
            world.restore(start);
            world.signById().word(posts.get(0), word("slow"));
            world.entity(posts.get(3)).add(new Rewrite(word("stop")));
            world.despawn(posts.get(1));
            world.tick(1);
            boolean ranOut = trouble.callsUntilMemoryRunsOut.getAndSet(-1) < 0;

            assertThat(with("stop")).containsExactly(posts.get(2), posts.get(3));
            assertThat(with("slow")).containsExactly(posts.get(0), posts.get(4), posts.get(5));
            step = ranOut ? step : -step;
        } while (step > 0);
        assertThat(-step).isGreaterThan(10);
    }

    @Test
    void aSystemThatWritesItsRowsFindsARebuiltIndexAsItWasWhenItBegan() {
        trouble.callsUntilMemoryRunsOut.set(0);
        Entity post = post(word("stop"));
        world.entity(post).add(new Count(word("stop"), 0));

        world.tick(1);

        assertThat(world.entity(post).getCount().found()).isOne();
        assertThat(with("")).containsExactly(post);
    }

    @Test
    void aReadThatRunsOutOfMemorySaysSoAndMayBeRepeated() {
        trouble.callsUntilMemoryRunsOut.set(0);
        Entity post = post(word("stop"));
        trouble.callsUntilMemoryRunsOut.set(0);

        assertThatThrownBy(() -> with("stop")).isInstanceOf(OutOfMemoryError.class);
        assertThat(with("stop")).containsExactly(post);
    }

    @ParameterizedTest
    @ValueSource(strings = {"slow", "detour", "no hash"})
    void aKeyThatIsChangedInPlaceHidesNoOtherEntity(String text) {
        Word shared = word("stop");
        Entity changed = post(shared);
        Entity other = post(word("stop"));

        shared.text = text;

        assertThat(with("stop")).containsExactly(other);
        assertThat(with("slow")).doesNotContain(other);
        world.despawn(changed);
        world.update();
        Entity later = post(word("stop"));
        assertThat(with("stop")).containsExactly(other, later);
        assertThat(with("slow")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aKeyThatIsChangedInPlaceAndWrittenAgainIsFound(int seed) {
        List<String> texts = List.of("stop", "slow", "go", "detour");
        Random random = new Random(seed);
        List<Entity> posts = new ArrayList<>();
        for (int step = 0; step < 3_000; step++) {
            String text = texts.get(random.nextInt(texts.size()));
            if (posts.size() < 8) {
                posts.add(post(word(text)));
            } else {
                Entity post = posts.get(random.nextInt(posts.size()));
                Word word = world.signById().word(post);
                switch (random.nextInt(3)) {
                    case 0 -> {
                        word.text = text;
                        world.signById().word(post, word);
                    }
                    case 1 -> {
                        world.signById().word(post, word(text));
                        word.text = texts.get(random.nextInt(texts.size()));
                    }
                    default -> {
                        world.despawn(post);
                        world.update();
                        posts.remove(post);
                    }
                }
            }
            for (String sought : texts) {
                assertThat(with(sought))
                        .as("step %d", step)
                        .containsExactlyInAnyOrderElementsOf(posts.stream()
                                .filter(post -> world.signById().word(post).text.equals(sought))
                                .toList());
            }
        }
    }
}
