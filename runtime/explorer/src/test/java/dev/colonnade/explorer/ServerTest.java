package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may use the server, and its limits. */
class ServerTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;
    private final String host = "Host: 127.0.0.1:" + api.port;
    private final String bearer = "Authorization: Bearer " + api.token;

    @AfterEach
    void close() {
        game.close();
    }

    /** Sends the head of a request as it stands, and returns the answer's status. */
    private int status(String requestLine, String... headers) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream()
                    .write((requestLine + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            String line = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
            return Integer.parseInt(line.split(" ", -1)[1]);
        }
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), api.port);
        socket.setSoTimeout(30_000);
        return socket;
    }

    @Test
    void eachExplorerHasALinkWithItsOwnToken() {
        try (FarmGame other = new FarmGame()) {
            assertThat(game.link).matches("http://127\\.0\\.0\\.1:[0-9]+/#token=[0-9a-f]{48}");
            assertThat(other.api.token).isNotEqualTo(api.token);
        }
    }

    @Test
    void theApiNeedsTheTokenInItsHeader() throws IOException {
        assertThat(status("GET /api/schema", host, bearer)).isEqualTo(200);
        assertThat(status("GET /api/world", host)).isEqualTo(401);
        assertThat(status("GET /api/unknown", host)).isEqualTo(401);
        assertThat(status("POST /api/pause", host)).isEqualTo(401);
        assertThat(status("GET /api/world?token=" + api.token, host)).isEqualTo(401);
        assertThat(status("GET /api/world", host, bearer + "0")).isEqualTo(401);
        assertThat(status("GET /api/world", host, "Authorization: Bearer")).isEqualTo(401);
        assertThat(status("GET /api/world", host, "Authorization: Basic  " + api.token))
                .isEqualTo(401);
    }

    @Test
    void aForeignHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
        for (String path : List.of("GET /", "GET /api/schema", "POST /api/pause")) {
            assertThat(status(path, "Host: game.invalid:" + api.port, bearer)).isEqualTo(403);
            assertThat(status(path, "Host: 127.0.0.1.game.invalid:" + api.port, bearer))
                    .isEqualTo(403);
            assertThat(status(path, "Host: 127.0.0.1:1", bearer)).isEqualTo(403);
            assertThat(status(path, bearer)).isEqualTo(403);
            assertThat(status(path, host, bearer, "Origin: http://game.invalid"))
                    .isEqualTo(403);
            assertThat(status(path, host, bearer, "Origin: http://127.0.0.1:1")).isEqualTo(403);
            assertThat(status(path, host, bearer, "Origin: null")).isEqualTo(403);
        }
        assertThat(status("GET /api/schema", host, bearer, "Origin: http://127.0.0.1:" + api.port))
                .isEqualTo(200);
        assertThat(status("GET /api/schema", "Host: localhost:" + api.port, bearer))
                .isEqualTo(200);
        assertThat(game.explorer.frame()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pause",
                "play",
                "step",
                "seek",
                "rewind",
                "history",
                "pause-when",
                "search",
                "measure",
                "system",
                "set",
                "add",
                "remove",
                "despawn"
            })
    void onlyAPostChangesAnything(String path) throws IOException {
        for (String method : List.of("GET", "HEAD", "PUT", "DELETE", "OPTIONS")) {
            assertThat(status(method + " /api/" + path, host, bearer)).isEqualTo(405);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/files.txt",
                "/../Explorer.class",
                "/%2e%2e/Explorer.class",
                "/lib/../index.html",
                "/lib/",
                "/api/../index.html"
            })
    void onlyTheListedFilesAreServed(String path) throws IOException {
        assertThat(status("GET " + path, host, bearer)).isEqualTo(404);
    }

    @Test
    void everyFileOfThePageIsServedUnderThePolicy() throws IOException {
        Path folder = Path.of("src/main/resources/dev/colonnade/explorer/page");
        List<String> names =
                new ArrayList<>(List.of("", "lib/d3.min.js", "lib/uPlot.iife.min.js", "lib/uPlot.min.css"));
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.endsWith(".txt") && !name.endsWith(".d.ts"))
                    .forEach(names::add);
        }

        assertThat(names).contains("index.html");
        for (String name : names) {
            HttpResponse<String> response = api.send(api.request("/" + name).build());
            assertThat(response.statusCode()).as(name).isEqualTo(200);
            assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
                    .contains("default-src 'none'", "script-src 'self';", "require-trusted-types-for 'script'")
                    .doesNotContain("unsafe");
            assertThat(response.headers().firstValue("X-Content-Type-Options")).hasValue("nosniff");
        }
    }

    @Test
    void whatIsOverALimitIsRefusedWithoutTheGame() throws IOException {
        Client alone = new Client(game.link, () -> {});

        assertThat(status("POST /api/set", host, bearer, "Content-Length: 1000000000"))
                .isEqualTo(413);
        assertThat(alone.postText("set", " ".repeat(64 * 1024 + 1)).status()).isEqualTo(413);
        assertThat(alone.get("entities", "q", "x".repeat(9000)).status()).isEqualTo(414);
        assertThat(alone.get("entities", "q", "x".repeat(1001)).text("error")).contains("1000 characters");
        assertThat(alone.get("entities", "q", "Health,".repeat(33)).text("error"))
                .contains("32 terms");
        assertThat(alone.get("entities", "limit", 201).text("error")).contains("limit", "200");
        assertThat(alone.get("entities", "offset", -1).status()).isEqualTo(400);
        assertThat(alone.get("entities", "columns", "Position.x,".repeat(25)).text("error"))
                .contains("24 columns");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "[]",
                "{} {}",
                "{\"moment\":[1]}",
                "{\"moment\":{}}",
                "{\"moment\":1,\"moment\":2}",
                "{\"moment\":1.5}",
                "{\"moment\":\"x\"}",
                "{\"a\":{\"b\":{}}}",
                ""
            })
    void aBadBodyIsRefusedAndChangesNothing(String body) {
        assertThat(api.postText("seek", body).status()).isEqualTo(400);
        assertThat(game.explorer.frame()).isTrue();
    }

    @Test
    @Tag("slow")
    void aStalledClientHoldsUpNobodyAndIsDropped() throws IOException {
        try (Socket stalled = connect()) {
            stalled.getOutputStream().write("GET /api/wor".getBytes(StandardCharsets.UTF_8));
            game.frames(3);

            assertThat(api.get("world").number("tick")).isEqualTo(3);
            assertThat(stalled.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    @Tag("slow")
    void aRequestThatTheGameNeverTookIsDropped() {
        Answer answer = new Client(game.link, () -> {}).post("despawn", "entity", game.animal(0));
        game.frames(1);

        assertThat(answer.status()).isEqualTo(503);
        assertThat(answer.text("error")).contains("frame()");
        assertThat(game.world.isAlive(game.animals.get(0))).isTrue();
    }

    @Test
    void aPortThatCannotBeUsedIsNamed() {
        assertThatThrownBy(() -> Explorer.open(game.world, api.port))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("port " + api.port);
        assertThatThrownBy(() -> Explorer.open(game.world, 65_536)).hasMessageContaining("from 0 to 65535");
    }

    @Test
    void closingFreesThePortAndTheGame() {
        api.post("pause").ok();
        game.explorer.close();

        assertThat(game.explorer.frame()).isTrue();
        StringBuilder link = new StringBuilder();
        Explorer.open(game.world, api.port, link::append).close();
        assertThat(link).contains(":" + api.port + "/");
    }
}
