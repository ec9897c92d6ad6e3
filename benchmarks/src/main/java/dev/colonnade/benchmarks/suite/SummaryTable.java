package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.stream.Collectors;

/** Writes the {@link Summary} as the manual's table, in words that need no key. */
final class SummaryTable {
    private SummaryTable() {}

    static String write(Results results) {
        List<Integer> jdks = results.jdks();
        StringBuilder text = new StringBuilder("| Workload |");
        jdks.forEach(jdk -> text.append(" JDK ").append(jdk).append(" |"));
        text.append('\n').append("|---".repeat(jdks.size() + 1)).append("|\n");
        for (Summary.Group group : Summary.GROUPS) {
            List<Summary.Row> rows = group.rowsIn(results);
            if (!rows.isEmpty()) {
                text.append("| **" + group.title() + "** |" + " |".repeat(jdks.size()) + "\n");
            }
            for (Summary.Row row : rows) {
                text.append(jdks.stream()
                        .map(jdk -> row.ratio(results, jdk)
                                .map(ratio -> cell(row, ratio))
                                .orElse(MarkdownReport.NOT_RUN))
                        .collect(Collectors.joining(" | ", "| " + row.target().title() + " | ", " |\n")));
            }
        }
        return text.toString();
    }

    private static String cell(Summary.Row row, Results.Ratio ratio) {
        return Figures.verdict(ratio.value(), row.study().unit())
                + (row.target().references().size() == 1
                        ? ""
                        : " (" + ratio.reference().label() + ")");
    }
}
