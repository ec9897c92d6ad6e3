package dev.colonnade.sample.window;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;

/** Opens a window for either game, or says why it cannot. */
public final class Desktop {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final Pattern GLFW_REASON = Pattern.compile("Description *: (.*)");

    private Desktop() {}

    /** Returns whether this process was given a display. Only X11 and Wayland systems can tell without trying. */
    public static boolean hasDisplay() {
        String system = System.getProperty("os.name", "");
        return system.startsWith("Windows") || system.startsWith("Mac") || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
    }

    /**
     * Runs an application in a window, and returns when that has closed.
     *
     * @param started tells whether the application got going, after which a failure is its own
     * @throws NoWindowException if no window opens
     */
    public static void open(String title, ApplicationListener application, BooleanSupplier started)
            throws NoWindowException {
        // GLFW prints why it failed, with a stack trace, and libGDX throws without the reason.
        ByteArrayOutputStream glfwErrors = new ByteArrayOutputStream();
        Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(glfwErrors, true, StandardCharsets.UTF_8);
        try {
            preferX11();
            new Lwjgl3Application(application, configuration(title));
        } catch (GdxRuntimeException | LinkageError e) {
            if (!started.getAsBoolean()) {
                Matcher reason = GLFW_REASON.matcher(glfwErrors.toString(StandardCharsets.UTF_8));
                throw new NoWindowException(reason.find() ? reason.group(1) : e.toString(), e);
            }
            throw e;
        }
    }

    private static Lwjgl3ApplicationConfiguration configuration(String title) {
        // On macOS, this spares the player the -XstartOnFirstThread flag.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle(title);
        configuration.setWindowedMode(WIDTH, HEIGHT);
        configuration.setWindowSizeLimits(1140, 640, -1, -1);
        configuration.setForegroundFPS(120);
        configuration.disableAudio(true);
        return configuration;
    }

    /** GLFW would try Wayland first, and so pass over a {@code DISPLAY} that was set on purpose. */
    private static void preferX11() {
        if (System.getProperty("os.name", "").equals("Linux") && isSet("DISPLAY")) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isEmpty();
    }
}
