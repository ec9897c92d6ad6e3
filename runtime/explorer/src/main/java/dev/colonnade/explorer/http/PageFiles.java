package dev.colonnade.explorer.http;

import dev.colonnade.ColonnadeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The page's files. They are read once from a fixed list, so no request ever names a path to read. */
final class PageFiles {
    private static final String FOLDER = "/dev/colonnade/explorer/";
    private static final List<String> LIBRARIES =
            List.of("lib/d3.min.js", "lib/uPlot.iife.min.js", "lib/uPlot.min.css");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    private final Map<String, Content> byPath = new HashMap<>();

    PageFiles() {
        for (String name : new String(read("page/files.txt"), StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            add(name, "page/" + name);
        }
        LIBRARIES.forEach(name -> add(name, name));
        byPath.put("/", Objects.requireNonNull(byPath.get("/index.html")));
    }

    @Nullable
    Content find(String path) {
        return byPath.get(path);
    }

    private void add(String name, String resource) {
        String type = Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1)), name);
        byPath.put("/" + name, new Content(type, read(resource)));
    }

    private static byte[] read(String name) {
        try (InputStream in = PageFiles.class.getResourceAsStream(FOLDER + name)) {
            if (in == null) {
                throw new ColonnadeException("The explorer's file " + FOLDER + name
                        + " is missing. Keep the resources of its jar when you repackage it.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
