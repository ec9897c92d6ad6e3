package dev.colonnade.explorer.http;

import com.sun.net.httpserver.Headers;
import dev.colonnade.explorer.base.Refusal;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Decides who may use the server: only a page of its own, or a program, that knows the token. */
final class Access {
    private static final String BEARER = "Bearer ";

    final String token;
    private final Set<String> hosts;

    Access(int port) {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        token = HexFormat.of().formatHex(random);
        // Browsers leave out the default port.
        hosts = port == 80 ? Set.of("127.0.0.1", "localhost") : Set.of("127.0.0.1:" + port, "localhost:" + port);
    }

    /** Refuses other sites' pages, also one whose name has been made to resolve to this machine. */
    void requireOwnSite(Headers headers) {
        List<String> host = headers.getOrDefault("Host", List.of());
        if (host.size() != 1 || !hosts.contains(host.get(0).toLowerCase(Locale.ROOT))) {
            throw new Refusal(403, "The Host is not this server's. Use the link that the game printed.");
        }
        for (String origin : headers.getOrDefault("Origin", List.of())) {
            if (!origin.equalsIgnoreCase("http://" + host.get(0))) {
                throw new Refusal(403, "The Origin is not this server's.");
            }
        }
    }

    void requireToken(Headers headers) {
        String given = Objects.requireNonNullElse(headers.getFirst("Authorization"), "");
        if (!given.regionMatches(true, 0, BEARER, 0, BEARER.length())
                || !MessageDigest.isEqual(bytes(token), bytes(given.substring(BEARER.length())))) {
            throw new Refusal(401, "The token is missing or wrong. Each run of the game prints a link with a new one.");
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
