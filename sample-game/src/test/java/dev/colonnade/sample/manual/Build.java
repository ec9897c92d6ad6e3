package dev.colonnade.sample.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.processor.ColonnadeProcessor;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** A step's project, compiled with the real processor and with every warning as an error. */
public final class Build {
    private static final String MAIN = "src/main/java/";
    private static final String TEST = "src/test/java/";

    /** What a reader's project has of this module's class path. */
    private static final Pattern LIBRARY = Pattern.compile(
            "/(runtime|annotations)/target/|/(colonnade-(runtime|annotations)|jackson-core|gdx|lwjgl)-[^/]*\\.jar$");

    private static final Pattern TEST_LIBRARY = Pattern.compile("/(junit|opentest4j|apiguardian)-[^/]*\\.jar$");

    private final Step step;
    private final Path folder;
    private final Path classes;

    private Build(Step step, Path folder) {
        this.step = step;
        this.folder = folder;
        classes = folder.resolve("classes");
    }

    /** Writes the project to the folder, and compiles its main sources. */
    public static Build of(Step step, Path folder) throws IOException {
        Build build = new Build(step, folder);
        step.writeTo(folder);
        Files.createDirectories(build.classes);
        build.compile(MAIN, build.classPath(), List.of(new ColonnadeProcessor()));
        return build;
    }

    /** Runs the program in this JVM, and returns what it printed. */
    String run() throws IOException, ReflectiveOperationException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader = loader()) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            loader.loadClass(mainClass()).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }

    /** Prepares a JVM that runs the program in the project's folder. */
    public ProcessBuilder process() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> classPath = classPath().stream().map(Path::toString).toList();
        return new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", String.join(File.pathSeparator, classPath), mainClass())
                .directory(folder.toFile());
    }

    /** Compiles the project's own tests, and runs them with JUnit. */
    TestExecutionSummary test() throws IOException, ClassNotFoundException {
        List<Path> classPath = classPath();
        classPath.addAll(ownClassPath(TEST_LIBRARY));
        compile(TEST, classPath, List.of());
        try (URLClassLoader loader = loader()) {
            LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
            for (String file : sourcesIn(TEST)) {
                request.selectors(DiscoverySelectors.selectClass(loader.loadClass(classOf(TEST, file))));
            }
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create().execute(request.build(), listener);
            return listener.getSummary();
        }
    }

    private void compile(String root, List<Path> classPath, List<Processor> processors) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            Path[] sources = sourcesIn(root).stream().map(folder::resolve).toArray(Path[]::new);
            StringWriter messages = new StringWriter();
            JavaCompiler.CompilationTask task = javac.getTask(
                    messages, files, null, List.of("-Xlint:all", "-Werror"), null, files.getJavaFileObjects(sources));
            task.setProcessors(processors);
            boolean compiled = task.call();
            assertThat(compiled).as("\"%s\" compiles%n%s", step, messages).isTrue();
        }
    }

    private String mainClass() {
        List<String> launchers = sourcesIn(MAIN).stream()
                .filter(file -> step.files().get(file).contains(" void main("))
                .toList();
        assertThat(launchers).as("the files with a main method in \"%s\"", step).hasSize(1);
        return classOf(MAIN, launchers.get(0));
    }

    private List<String> sourcesIn(String root) {
        return step.files().keySet().stream()
                .filter(file -> file.startsWith(root))
                .sorted()
                .toList();
    }

    private URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Build.class.getClassLoader());
    }

    private List<Path> classPath() {
        List<Path> classPath = new ArrayList<>(List.of(classes));
        classPath.addAll(ownClassPath(LIBRARY));
        return classPath;
    }

    private static List<Path> ownClassPath(Pattern wanted) {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> wanted.matcher(entry.replace('\\', '/')).find())
                .map(Path::of)
                .toList();
    }

    private static String classOf(String root, String file) {
        return file.substring(root.length(), file.length() - ".java".length()).replace('/', '.');
    }
}
