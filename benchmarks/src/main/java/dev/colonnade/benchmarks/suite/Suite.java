package dev.colonnade.benchmarks.suite;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line. */
@Command(
        name = "java -jar benchmarks.jar",
        sortOptions = false,
        description =
                "Runs the benchmarks on this JDK. Then writes report.md, summary.md and chart.svg from all results in the directory, so a run on another JDK adds a column.")
public final class Suite implements Callable<Integer> {
    /** The name for the studies behind the manual's table. */
    private static final String SUMMARY = "summary";

    @Parameters(paramLabel = "NAME", description = "Sections or studies to run. The default is all.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--quick", description = "Short iterations and one fork: minutes, not hours.")
    private boolean quick;

    @Option(names = "--forks", paramLabel = "N", description = "JVMs per case. The default is 5, or 1 with --quick.")
    private @Nullable Integer forks;

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go. The default is ${DEFAULT-VALUE}.")
    private Path directory = Path.of("benchmarks", "target", "results");

    @Option(names = "--report", description = "Run nothing, and report on the results that are there.")
    private boolean reportOnly;

    @Option(names = "--list", description = "List the sections and their studies.")
    private boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it.
    private boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    private Suite() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Suite());
    }

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        if (list) {
            for (Section section : Section.values()) {
                out.println(listing(nameOf(section), section.studies));
            }
            out.println(listing(SUMMARY, Summary.studies()));
            return 0;
        }
        if (forks != null && forks < 1) {
            throw new ParameterException(spec.commandLine(), "--forks must be 1 or more, but is " + forks + ".");
        }
        List<Study> studies = names.isEmpty()
                ? Section.allStudies()
                : names.stream()
                        .flatMap(name -> named(name).stream())
                        .distinct()
                        .toList();
        try {
            if (!reportOnly) {
                Pace pace = quick ? Pace.QUICK : Pace.FULL;
                new StudyRunner(directory, pace, forks == null ? pace.forks : forks, out).run(studies);
                Files.writeString(directory.resolve("hardware.txt"), Hardware.describe());
            }
            report(out);
            return 0;
        } catch (IOException e) {
            spec.commandLine().getErr().println(e);
            return 1;
        }
    }

    private void report(PrintWriter out) throws IOException {
        Path hardware = directory.resolve("hardware.txt");
        if (!Files.exists(hardware)) {
            throw new ParameterException(spec.commandLine(), directory + " holds no finished run.");
        }
        Results results = new Results(directory);
        out.println("Wrote "
                + Files.writeString(
                        directory.resolve("report.md"), MarkdownReport.write(results, Files.readString(hardware))));
        out.println("Wrote " + Files.writeString(directory.resolve("summary.md"), SummaryTable.write(results)));
        if (SvgChart.hasRows(results)) {
            out.println("Wrote " + Files.writeString(directory.resolve("chart.svg"), SvgChart.write(results)));
        }
    }

    private List<Study> named(String name) {
        if (name.equals(SUMMARY)) {
            return Summary.studies();
        }
        for (Section section : Section.values()) {
            if (nameOf(section).equals(name)) {
                return section.studies;
            }
        }
        return List.of(Section.study(name)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(), "There is no section or study '" + name + "'. --list shows them.")));
    }

    private static String listing(String name, List<Study> studies) {
        return name + ": " + studies.stream().map(Study::name).collect(Collectors.joining(" "));
    }

    private static String nameOf(Section section) {
        return section.name().toLowerCase(Locale.ROOT);
    }
}
