package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.MarkdownTable.NOT_RUN;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes the tables: each target's ratio, then the scores behind them. */
final class MarkdownReport {
    private final Results results;
    private final StringBuilder text = new StringBuilder();

    private MarkdownReport(Results results) {
        this.results = results;
    }

    static String write(Results results, String hardware) {
        MarkdownReport report = new MarkdownReport(results);
        report.text
                .append("Hardware: ")
                .append(hardware)
                .append(". JVMs: ")
                .append(String.join("; ", results.jvms()))
                .append(".\n");
        for (Section section : Section.values()) {
            List<Study> studies = section.studies.stream().filter(results::has).toList();
            if (!studies.isEmpty()) {
                report.text.append("\n## ").append(section.title).append("\n");
                report.targets(studies);
                report.scores(studies);
            }
        }
        return report.text.toString();
    }

    private void targets(List<Study> studies) {
        header(Stream.concat(
                Stream.of("Workload", "Against", "Target"),
                results.jdks().stream().map(jdk -> "JDK " + jdk)));
        for (Study study : studies) {
            for (Target target : study.targets()) {
                row(Stream.concat(
                        Stream.of(
                                target.title(),
                                target.references().size() == 1
                                        ? target.references().get(0).label()
                                        : "the best peer",
                                Double.isNaN(target.limit()) ? "" : "≤ " + Figures.ratio(target.limit())),
                        results.jdks().stream()
                                .map(jdk -> results.ratio(study, target, jdk)
                                        .map(ratio -> verdict(target, ratio))
                                        .orElse(NOT_RUN))));
                if (target.garbageFree()) {
                    garbage(study, target);
                }
            }
        }
    }

    private void garbage(Study study, Target target) {
        row(Stream.concat(
                Stream.of(target.title() + ": garbage per entity", "", "≤ " + bytes(Target.NO_GARBAGE) + " B"),
                results.jdks().stream()
                        .map(jdk -> results.score(study, target.subject(), jdk)
                                .map(Score::allocated)
                                .map(allocated -> marked(bytes(allocated) + " B", allocated > Target.NO_GARBAGE))
                                .orElse(NOT_RUN))));
    }

    private static String bytes(double count) {
        return String.format(Locale.ROOT, "%,.2f", count);
    }

    private static String marked(String figure, boolean missed) {
        return missed ? "**" + figure + ", missed**" : figure;
    }

    private static String verdict(Target target, Results.Ratio ratio) {
        return MarkdownTable.withRival(
                marked(Figures.ratio(ratio.value()), ratio.value() > target.limit()), target, ratio);
    }

    private void scores(List<Study> studies) {
        text.append("\n<details><summary>Scores, errors and allocation</summary>\n");
        header(Stream.concat(
                Stream.of("Study", "Case"),
                results.jdks().stream()
                        .flatMap(jdk -> Stream.of("JDK " + jdk, "Mean ± error", "Forks", "B per entity"))));
        for (Study study : studies) {
            String title = study.title() + " (" + study.unit().label + ")";
            for (Case entry : study.cases()) {
                row(Stream.concat(
                        Stream.of(title, entry.label()),
                        results.jdks().stream().flatMap(jdk -> cells(study, entry, jdk))));
                title = "";
            }
        }
        text.append("\n</details>\n");
    }

    private Stream<String> cells(Study study, Case entry, int jdk) {
        return results.score(study, entry, jdk)
                .map(score -> Stream.of(
                        Figures.rounded(score.value(), 3),
                        Figures.rounded(score.mean(), 3) + " ± " + Figures.rounded(score.error(), 1),
                        Integer.toString(score.forks()),
                        study.unit() == Study.Unit.NANOS_PER_ENTITY ? bytes(score.allocated()) : ""))
                .orElseGet(() -> Stream.of(NOT_RUN, "", "", ""));
    }

    private void header(Stream<String> cells) {
        text.append('\n').append(MarkdownTable.header(cells));
    }

    private void row(Stream<String> cells) {
        text.append(MarkdownTable.row(cells));
    }
}
