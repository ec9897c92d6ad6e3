package dev.colonnade.explorer.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The page's share of the game's time, by a clock that the test moves. */
class MailboxTest {
    private static final long MILLISECOND = 1_000_000;

    private volatile long now;
    private final Mailbox mailbox = new Mailbox(() -> now);

    /** Runs frames of a millisecond against a page that always wants a look of 4 ms. Returns the share that those took. */
    private double shareOfLooks() {
        int[] looks = {0};
        long start = now;
        CompletableFuture<Object> asked = CompletableFuture.completedFuture("");
        while (now - start < 60_000 * MILLISECOND) {
            int before = looks[0];
            if (asked.isDone()) {
                asked = CompletableFuture.supplyAsync(
                        () -> mailbox.look(() -> {
                            looks[0]++;
                            now += 4 * MILLISECOND;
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
            now += MILLISECOND;
        }
        mailbox.close();
        return looks[0] * 4.0 * MILLISECOND / (now - start);
    }

    @Test
    void aGreedyPageGetsASmallShareOfAGameThatPlays() {
        assertThat(shareOfLooks()).isBetween(0.035, 0.045);
    }

    @Test
    void aPausedGameGoesOnOnceThePageIsGone() {
        try (FarmWorld world = Farm.builder(new Farm.Vet(), new Farm.Tally()).build()) {
            LiveSession session = new LiveSession(world, Map.of());
            mailbox.hear();
            session.pause();
            now += 9_000 * MILLISECOND;
            assertThat(session.frame(mailbox)).isFalse();

            mailbox.hear();
            now += 9_000 * MILLISECOND;
            assertThat(session.frame(mailbox)).isFalse();

            now += 1_000 * MILLISECOND;
            assertThat(session.frame(mailbox)).isTrue();
        }
    }

    @Test
    void whatARequestThrowsGoesToThePageAndNotToTheGame() {
        CompletableFuture<Object> asked = CompletableFuture.supplyAsync(() -> mailbox.command(() -> {
            throw new StackOverflowError("deep");
        }));
        while (!asked.isDone()) {
            mailbox.serve(() -> true, () -> true);
        }

        assertThatThrownBy(asked::join).hasCauseInstanceOf(Refusal.class).hasMessageContaining("deep");
    }
}
