package dev.colonnade.sample;

import com.badlogic.gdx.Gdx;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;

/** Runs the game as {@link Main} does, and answers each line of input with the game's state. It changes nothing. */
final class Probe {
    static final String READY = "ready";

    private Probe() {}

    public static void main(String[] args) {
        PrintWriter out = Main.writer(System.out);
        System.exit(Main.run(
                args,
                out,
                Main.writer(System.err),
                game -> answer(() -> GameState.of(game), out),
                session -> answer(() -> GameState.of(session), out)));
    }

    private static void answer(Supplier<GameState> state, PrintWriter out) {
        Thread listener = new Thread(() -> listen(state, out));
        listener.setDaemon(true);
        listener.start();
    }

    private static void listen(Supplier<GameState> state, PrintWriter out) {
        out.println(READY);
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line ->
                        Gdx.app.postRunnable(() -> out.println(state.get().toLine())));
        // The test has gone.
        Gdx.app.exit();
    }
}
