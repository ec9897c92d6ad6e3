package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** An X server of the test's own, as large as the game's window, with a keyboard, a mouse and a screen to read. */
final class VirtualDisplay implements AutoCloseable {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private final Process server;
    private final Path frameBuffer;
    private final String name;

    VirtualDisplay(Path folder) throws IOException {
        Path errors = folder.resolve("xvfb.log");
        frameBuffer = folder.resolve("Xvfb_screen0");
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString(),
                        "-nolisten",
                        "tcp",
                        "-nocursor",
                        "-noreset")
                .redirectError(errors.toFile())
                .start();
        String number = server.inputReader(StandardCharsets.UTF_8).readLine();
        if (number == null) {
            throw new IOException("Xvfb did not start: " + Files.readString(errors));
        }
        name = ":" + number;
    }

    static void requireInstalled() {
        requireThat(isInstalled(), "Xvfb and xdotool are not both installed");
    }

    /** Skips the test with a message, unless the build insists on it. */
    static void requireThat(boolean holds, String otherwise) {
        if (!holds) {
            assertThat(Boolean.getBoolean("window.required")).as(otherwise).isFalse();
            System.out.println("Skipping the window test: " + otherwise + ". See docs/sample-game.md.");
        }
        assumeTrue(holds, otherwise);
    }

    private static boolean isInstalled() {
        return Stream.of("Xvfb", "xdotool")
                .allMatch(program -> Arrays.stream(
                                System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                        .anyMatch(folder -> new File(folder, program).canExecute()));
    }

    String name() {
        return name;
    }

    /** Sends real input events, given as the words of an xdotool command. */
    void send(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(("xdotool " + command).split(" ", -1)).redirectErrorStream(true);
        builder.environment().put("DISPLAY", name);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("xdotool %s: %s", command, output).isZero();
    }

    /** Reads the screen, which Xvfb keeps in a file in XWD format with the pixels last. */
    Screenshot screenshot() throws IOException {
        byte[] file = Files.readAllBytes(frameBuffer);
        int[] pixels = new int[WIDTH * HEIGHT];
        int length = Integer.BYTES * pixels.length;
        ByteBuffer.wrap(file, file.length - length, length)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(pixels);
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, WIDTH, HEIGHT, pixels, 0, WIDTH);
        return new Screenshot(image);
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
