package dev.colonnade.explorer.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The page's share of the game's time, by a clock that the test moves. */
class MailboxTest {
    private static final long MILLISECOND = 1_000_000;

    private final AtomicLong now = new AtomicLong();
    private final Mailbox mailbox = new Mailbox(now::get);

    /** Runs frames of a millisecond against a page that always wants a look of 4 ms. Returns the share that those took. */
    private double shareOfLooks() {
        int[] looks = {0};
        long start = now.get();
        CompletableFuture<Object> asked = CompletableFuture.completedFuture("");
        while (now.get() - start < 60_000 * MILLISECOND) {
            int before = looks[0];
            if (asked.isDone()) {
                asked = CompletableFuture.supplyAsync(
                        () -> mailbox.send(Mailbox.Kind.RESCAN, () -> {
                            looks[0]++;
                            now.addAndGet(4 * MILLISECOND);
                            return "";
                        }),
                        work -> new Thread(work).start());
                while (mailbox.isEmpty()) {
                    Thread.onSpinWait();
                }
            }
            mailbox.serve(() -> true, () -> looks[0] == before);
            if (looks[0] > before) {
                asked.join();
            }
            now.addAndGet(MILLISECOND);
        }
        mailbox.close();
        return looks[0] * 4.0 * MILLISECOND / (now.get() - start);
    }

    @Test
    void aGreedyPageGetsASmallShareOfAGameThatPlays() {
        assertThat(shareOfLooks()).isBetween(0.028, 0.033);
    }

    @Test
    void aSlowViewHoldsUpNoOtherKindOfRequest() {
        answer(Mailbox.Kind.RESCAN, () -> now.addAndGet(500 * MILLISECOND));

        assertThatThrownBy(() -> answer(Mailbox.Kind.RESCAN, now::get)).hasMessageContaining("its share");
        assertThat(answer(Mailbox.Kind.GLANCE, now::get)).isEqualTo(500 * MILLISECOND);
        assertThat(answer(Mailbox.Kind.SCAN, now::get)).isEqualTo(500 * MILLISECOND);
        assertThat(answer(Mailbox.Kind.RESCAN, now::get))
                .as("A refresh of that new view")
                .isEqualTo(500 * MILLISECOND);
    }

    /** Runs frames of a game that plays, with the clock standing still, until a request has its answer. */
    private Object answer(Mailbox.Kind kind, Supplier<Object> work) {
        CompletableFuture<Object> asked = CompletableFuture.supplyAsync(() -> mailbox.send(kind, work));
        while (!asked.isDone()) {
            mailbox.serve(() -> true, () -> true);
        }
        return asked.join();
    }

    @Test
    void aPausedGameGoesOnOnceThePageIsGone() {
        try (FarmWorld world = Farm.builder(new Farm.Vet(), new Farm.Tally()).build()) {
            LiveSession session = new LiveSession(world, Map.of());
            mailbox.hear();
            session.pause();
            now.addAndGet(9_000 * MILLISECOND);
            assertThat(session.frame(mailbox)).isFalse();

            mailbox.hear();
            now.addAndGet(9_000 * MILLISECOND);
            assertThat(session.frame(mailbox)).isFalse();

            now.addAndGet(1_000 * MILLISECOND);
            assertThat(session.frame(mailbox)).isTrue();
        }
    }

    @Test
    void whatARequestThrowsGoesToThePageAndNotToTheGame() {
        assertThatThrownBy(() -> answer(Mailbox.Kind.COMMAND, () -> {
                    throw new StackOverflowError("deep");
                }))
                .hasCauseInstanceOf(Refusal.class)
                .hasMessageContaining("deep");
    }
}
