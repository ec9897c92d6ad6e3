package dev.colonnade.benchmarks.sample;

import dev.colonnade.Entity;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends what the explorer's page sends while the game plays, with one view and one entity open: see its session.js and
 * feed.js. It draws nothing, so a browser's own load on the machine is left out.
 */
final class Page implements AutoCloseable {
    private static final long STATUS_MILLIS = 250;
    private static final long VIEW_MILLIS = 150;
    private static final long CROWDED_MAP_MILLIS = 500;
    private static final long SUMMARY_MILLIS = 1000;

    /** The answers to a request that would wait too long for its ration or a frame, after which the page asks again. */
    private static final List<Integer> DROPPED = List.of(429, 503);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final String address;
    private final String token;
    private final List<Feed> feeds;
    private volatile String entity;
    private volatile @Nullable String failure;
    private volatile boolean closed;

    /** A view, as the requests of one refresh. In them, {@code ENTITY} stands for the open entity. */
    enum View {
        /** The second request is for the open entity, which a sample of so many dots seldom holds. */
        MAP(
                "plot?x=Position.x&y=Position.y&colour=Energy.value",
                "plot?x=Position.x&y=Position.y&colour=Energy.value&q=id+%3D+ENTITY"),
        SORTED("entities?q=Energy&sort=Energy.value&order=desc&offset=0&limit=50");

        @SuppressWarnings("ImmutableEnumChecker") // It is an unmodifiable list.
        private final List<String> requests;

        View(String... requests) {
            this.requests = List.of(requests);
        }
    }

    Page(String link, View view, Entity open) {
        address = link.substring(0, link.indexOf('#')) + "api/";
        token = link.substring(link.indexOf('=') + 1);
        entity = idOf(open);
        feeds = List.of(
                new Feed(List.of("world"), SUMMARY_MILLIS),
                new Feed(view.requests, view == View.MAP ? CROWDED_MAP_MILLIS : VIEW_MILLIS),
                new Feed(List.of("entity?id=ENTITY"), VIEW_MILLIS));
        repeat(() -> get("ping"), 0);
        repeat(() -> get("status").thenRunAsync(() -> feeds.forEach(Feed::sync), thread), STATUS_MILLIS);
    }

    void open(Entity next) {
        entity = idOf(next);
    }

    /** Throws if a request was refused, since the page would then have cost less than a real one. */
    void requireAnswered() {
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.shutdownNow();
    }

    @SuppressWarnings(
            "FutureReturnValueIgnored") // A request notes its own failure, and a closed page rejects the rest.
    private void repeat(Supplier<CompletableFuture<?>> request, long restMillis) {
        request.get()
                .thenRun(() -> thread.schedule(() -> repeat(request, restMillis), restMillis, TimeUnit.MILLISECONDS));
    }

    private CompletableFuture<?> get(String path) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path.replace("ENTITY", entity)))
                .header("Authorization", "Bearer " + token)
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.discarding()).whenComplete((answer, thrown) -> {
            if (!closed && (thrown != null || (answer.statusCode() != 200 && !DROPPED.contains(answer.statusCode())))) {
                failure = path + " gave " + (thrown == null ? answer.statusCode() : thrown);
            }
        });
    }

    private static String idOf(Entity entity) {
        return entity.toString().replaceAll("Entity|[()]", "");
    }

    /**
     * One kind of answer that is kept current, with one request open at most. The real page also rests for as long as an
     * answer took. Here that would turn a wait for the other world's ticks into fewer requests.
     */
    private final class Feed {
        private final List<String> requests;
        private final long intervalNanos;
        private CompletableFuture<?> loading = CompletableFuture.completedFuture(true);
        private long due = System.nanoTime();

        Feed(List<String> requests, long intervalMillis) {
            this.requests = requests;
            intervalNanos = TimeUnit.MILLISECONDS.toNanos(intervalMillis);
        }

        void sync() {
            long start = System.nanoTime();
            if (!loading.isDone() || start - due < 0) {
                return;
            }
            due = start + intervalNanos;
            for (String request : requests) {
                loading = loading.thenCompose(answer -> get(request));
            }
        }
    }
}
