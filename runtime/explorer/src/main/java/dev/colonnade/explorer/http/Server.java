package dev.colonnade.explorer.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Serves the page and the API on the loopback address, from threads that never keep a program alive. */
public final class Server implements AutoCloseable {
    private static final int MAX_URL = 8 * 1024;
    private static final int MAX_BODY = 64 * 1024;
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; require-trusted-types-for 'script'; base-uri 'none'; form-action 'none';"
            + " frame-ancestors 'none'";

    private final PageFiles files = new PageFiles();
    private final ClientThreads threads = new ClientThreads();
    private final Routes routes;
    private final HttpServer http;
    private final Access access;

    /** Starts listening on a port, or on any free one for 0. */
    public Server(int port, Routes routes) {
        if (port < 0 || port > 65_535) {
            throw new ColonnadeException("The explorer's port must be from 0 to 65535, but is " + port + ".");
        }
        this.routes = routes;
        try {
            http = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new ColonnadeException(
                    "The explorer cannot listen on port " + port + ": " + e.getMessage()
                            + ". Choose another port, or 0 for any free one.",
                    e);
        }
        access = new Access(http.getAddress().getPort());
        http.setExecutor(threads);
        http.createContext("/", this::handle);
        // The thread that accepts connections is a daemon only if the one that starts it is.
        CompletableFuture.runAsync(
                        http::start, start -> ClientThreads.daemon(start).start())
                .join();
    }

    /** Returns the page's address. The token is in the fragment, which a browser sends to nobody. */
    public String link() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/#token=" + access.token;
    }

    @Override
    public void close() {
        http.stop(0);
        threads.close();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            int status = 200;
            Content content;
            try {
                content = answer(exchange);
            } catch (RuntimeException e) {
                Refusal refusal = e instanceof Refusal known ? known : new Refusal(500, "The explorer failed: " + e);
                status = refusal.status();
                content = Content.json(refusal.body());
            }
            send(exchange, status, content);
        }
    }

    private Content answer(HttpExchange exchange) throws IOException {
        access.requireOwnSite(exchange.getRequestHeaders());
        URI uri = exchange.getRequestURI();
        String path = Objects.requireNonNullElse(uri.getRawPath(), "");
        boolean isApi = path.startsWith("/api/");
        if (isApi) {
            access.requireToken(exchange.getRequestHeaders());
        }
        if (uri.toString().length() > MAX_URL) {
            throw new Refusal(414, "The URL is longer than " + MAX_URL + " characters.");
        }
        Content file = files.find(path);
        String method = requireMethod(exchange, file != null ? List.of("GET") : routes.methodsOf(path));
        if (file != null) {
            return file;
        }
        Parameters parameters =
                method.equals("GET") ? Parameters.ofUrl(uri.getRawQuery()) : Parameters.ofBody(body(exchange));
        return Content.json(
                threads.withoutDeadline(() -> routes.handler(method, path).apply(parameters)));
    }

    private static String requireMethod(HttpExchange exchange, List<String> allowed) {
        if (allowed.isEmpty()) {
            throw new Refusal(404, "There is no such path.");
        }
        if (!allowed.contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", allowed));
            throw new Refusal(405, "This path takes only " + String.join(" and ", allowed) + ".");
        }
        return exchange.getRequestMethod();
    }

    private static byte[] body(HttpExchange exchange) throws IOException {
        String declared = exchange.getRequestHeaders().getFirst("Content-Length");
        byte[] body = declared != null && Long.parseLong(declared) > MAX_BODY
                ? null
                : exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        if (body == null || body.length > MAX_BODY) {
            throw new Refusal(413, "The body is longer than " + MAX_BODY + " bytes.");
        }
        return body;
    }

    private static void send(HttpExchange exchange, int status, Content content) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", content.type);
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Referrer-Policy", "no-referrer");
        headers.set("Cache-Control", "no-store");
        // On a connection that is kept, this server's answers wait 40 ms for an acknowledgement.
        headers.set("Connection", "close");
        if (status == 401) {
            headers.set("WWW-Authenticate", "Bearer");
        }
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
            return;
        }
        exchange.sendResponseHeaders(status, content.bytes.length);
        exchange.getResponseBody().write(content.bytes);
        // Closing first reads what is left of the request, which a refused client may never send.
        exchange.getResponseBody().flush();
    }
}
