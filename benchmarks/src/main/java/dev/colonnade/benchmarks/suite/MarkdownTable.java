package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines and cells that the report's tables and the summary's share. */
final class MarkdownTable {
    static final String NOT_RUN = "not run";

    private MarkdownTable() {}

    static String header(Stream<String> cells) {
        List<String> names = cells.toList();
        return row(names.stream()) + "|---".repeat(names.size()) + "|\n";
    }

    static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** Adds the best reference's name to a figure, if the target has several. */
    static String withRival(String figure, Target target, Results.Ratio ratio) {
        return target.references().size() == 1
                ? figure
                : figure + " (" + ratio.reference().label() + ")";
    }
}
