package dev.colonnade.explorer;

import dev.colonnade.explorer.base.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Calls the API of the explorer that a link leads to. */
final class Client {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    final int port;
    final String token;

    /** What this thread does while it waits, which is to be the game. */
    private final Runnable meanwhile;

    Client(String link, Runnable meanwhile) {
        port = URI.create(link).getPort();
        token = link.substring(link.indexOf("#token=") + "#token=".length());
        this.meanwhile = meanwhile;
    }

    /** Takes the parameters' names and values in turn. */
    Answer get(String path, Object... parameters) {
        StringJoiner query = new StringJoiner("&", "?", "");
        Json.object(parameters)
                .forEach((name, value) ->
                        query.add(name + "=" + URLEncoder.encode(String.valueOf(value), StandardCharsets.UTF_8)));
        return answer(request("/api/" + path + query).build());
    }

    Answer post(String path, Object... members) {
        return postText(path, Json.text(Json.object(members)));
    }

    Answer postText(String path, String body) {
        return answer(request("/api/" + path)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build());
    }

    HttpResponse<String> send(HttpRequest request) {
        CompletableFuture<HttpResponse<String>> response =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        while (!response.isDone()) {
            meanwhile.run();
            LockSupport.parkNanos(100_000);
        }
        return response.join();
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Duration.ofSeconds(60))
                .header("Authorization", "Bearer " + token);
    }

    /** Searches the history for the changes of a subject, and waits for the end. */
    Answer search(String entity, String field) {
        post("watch", "entity", entity, "field", field).ok();
        post("search").ok();
        Answer watch;
        do {
            watch = get("watch").ok();
        } while (!watch.text("search.state").equals("done"));
        return watch;
    }

    /** Returns one field of an entity as the page shows it. */
    String value(String entity, String field) {
        return field(entity, field).text("value");
    }

    Answer field(String entity, String field) {
        return get("entity", "id", entity)
                .ok()
                .named("components", field.substring(0, field.indexOf('.')))
                .named("fields", field);
    }

    private Answer answer(HttpRequest request) {
        HttpResponse<String> response = send(request);
        return Answer.of(response.statusCode(), response.body());
    }
}
