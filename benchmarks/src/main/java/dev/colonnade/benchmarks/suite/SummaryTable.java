package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/** Writes the {@link Summary} as the manual's table, in words that need no key. */
final class SummaryTable {
    private SummaryTable() {}

    static String write(Results results) {
        List<Integer> jdks = results.jdks();
        StringBuilder text = new StringBuilder(MarkdownTable.header(
                Stream.concat(Stream.of("Workload"), jdks.stream().map(jdk -> "JDK " + jdk))));
        for (Summary.Group group : Summary.GROUPS) {
            List<Summary.Row> rows = group.rowsIn(results);
            if (!rows.isEmpty()) {
                text.append("| **" + group.title() + "** |" + " |".repeat(jdks.size()) + "\n");
            }
            for (Summary.Row row : rows) {
                Stream<String> cells = jdks.stream()
                        .map(jdk -> row.ratio(results, jdk)
                                .map(ratio -> cell(row, ratio))
                                .orElse(MarkdownTable.NOT_RUN));
                text.append(
                        MarkdownTable.row(Stream.concat(Stream.of(row.target().title()), cells)));
            }
        }
        return text.toString();
    }

    private static String cell(Summary.Row row, Results.Ratio ratio) {
        return MarkdownTable.withRival(
                Figures.verdict(ratio.value(), row.study().unit()), row.target(), ratio);
    }
}
