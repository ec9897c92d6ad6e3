package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Uses an explorer through its HTTP API. Parameters are given as names and values in turn. */
public final class ExplorerClient {
    private static final Pattern LINK = Pattern.compile("(http://127\\.0\\.0\\.1:\\d+)/#token=(\\S+)");
    private static final Duration PATIENCE = Duration.ofSeconds(40);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Matcher link;
    private final Runnable frame;

    /** For a game that runs on another thread. */
    public ExplorerClient(String link) {
        this(link, null);
    }

    /** For a game on the test's own thread, whose frames are run while a request waits. */
    public ExplorerClient(String link, Runnable frame) {
        this.link = LINK.matcher(link);
        this.frame = frame;
        assertThat(this.link.matches()).as("%s is a link", link).isTrue();
    }

    public String link() {
        return link.group();
    }

    public JsonNode get(String path, Object... parameters) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        byName(parameters)
                .forEach((name, value) ->
                        query.add(name + "=" + URLEncoder.encode(value.toString(), StandardCharsets.UTF_8)));
        return accepted(send(request(path + query)));
    }

    public JsonNode post(String path, Object... members) {
        return accepted(attempt(path, members));
    }

    /** Posts, and returns the answer even if it is a refusal. */
    public HttpResponse<String> attempt(String path, Object... members) {
        String body = JSON.valueToTree(byName(members)).toString();
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** Asks until the answer is as expected. Each request waits for the game's next frame. */
    public JsonNode await(String path, Predicate<JsonNode> expected) {
        long start = System.nanoTime();
        JsonNode answer = get(path);
        while (!expected.test(answer)) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("waiting on %s, which is %s", path, answer)
                    .isLessThan(PATIENCE);
            answer = get(path);
        }
        return answer;
    }

    /** Returns the tick that is shown. */
    public long tick() {
        return get("status").path("tick").asLong();
    }

    /** Pauses, and starts the history there. Returns the tick. */
    public long pauseAndKeepHistory() {
        post("pause");
        return post("history", "on", true).path("tick").asLong();
    }

    /** Lets the game run until it has made at least so many ticks, and pauses it. Returns the tick. */
    public long playFor(int ticks) {
        long end = post("play").path("tick").asLong() + ticks;
        await("status", status -> status.path("tick").asLong() >= end);
        return post("pause").path("tick").asLong();
    }

    /** Returns the tick after the step. */
    public long step() {
        return post("step", "by", 1).path("tick").asLong();
    }

    public void rewindTo(long tick) {
        post("seek", "moment", tick);
        assertThat(post("rewind", "play", false).path("last").asLong()).isEqualTo(tick);
    }

    /** Returns the ids on the first page of a query's matches. */
    public List<String> find(String query) {
        return get("entities", "q", query).path("rows").findValuesAsText("id");
    }

    public void set(String entity, String field, String value) {
        post("set", "entity", entity, "fields", Map.of(field, value));
    }

    /** Returns a field's text, or null if the entity lacks it. */
    public String value(String entity, String field) {
        for (JsonNode component : get("entity", "id", entity).path("components")) {
            for (JsonNode candidate : component.path("fields")) {
                if (candidate.path("name").asText().equals(field)) {
                    return candidate.path("value").textValue();
                }
            }
        }
        return null;
    }

    public List<String> components(String entity) {
        return get("entity", "id", entity)
                .path("components")
                .valueStream()
                .map(component -> component.path("name").asText())
                .toList();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(link.group(1) + "/api/" + path))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + link.group(2));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        CompletableFuture<HttpResponse<String>> answer =
                HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
        while (frame != null && !answer.isDone()) {
            frame.run();
        }
        return answer.join();
    }

    private static JsonNode accepted(HttpResponse<String> answer) {
        assertThat(answer.statusCode())
                .as("%s gave %s", answer.uri(), answer.body())
                .isEqualTo(200);
        try {
            return JSON.readTree(answer.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> byName(Object... pairs) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put((String) pairs[i], pairs[i + 1]);
        }
        return values;
    }
}
