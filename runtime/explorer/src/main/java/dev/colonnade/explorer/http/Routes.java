package dev.colonnade.explorer.http;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The paths below {@code /api/}, each with what answers it. They are all added before the server starts. */
public final class Routes {
    private final Map<String, Function<Parameters, Object>> gets = new HashMap<>();
    private final Map<String, Function<Parameters, Object>> posts = new HashMap<>();

    public void get(String name, Function<Parameters, Object> handler) {
        gets.put("/api/" + name, handler);
    }

    public void post(String name, Function<Parameters, Object> handler) {
        posts.put("/api/" + name, handler);
    }

    /** Returns the methods that a path takes, which are none for an unknown one. */
    List<String> methodsOf(String path) {
        return Stream.of("GET", "POST")
                .filter(method -> of(method).containsKey(path))
                .toList();
    }

    Function<Parameters, Object> handler(String method, String path) {
        return Objects.requireNonNull(of(method).get(path));
    }

    private Map<String, Function<Parameters, Object>> of(String method) {
        return method.equals("GET") ? gets : posts;
    }
}
