package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws the {@link Summary} as bars, in a panel for each kind of rival. All panels share one logarithmic axis. */
final class SvgChart {
    private static final int WIDTH = 820;
    private static final int TOP = 40;
    private static final int FOOT = 6;
    private static final int LEGEND = 46;
    private static final int BAR = 12;
    private static final int GAP = 7;
    private static final int AXIS_LEFT = 370;
    private static final int AXIS_RIGHT = WIDTH - 90;
    private static final List<String> WINS = List.of("#1f6fb2", "#7fb3dd", "#123f66");
    private static final List<String> LOSSES = List.of("#c2491d", "#eda383", "#70280e");
    private static final List<String> TIES = List.of("#777777", "#b5b5b5", "#444444");

    /** Runs of one benchmark on a shared machine differ by this much. */
    private static final double NOISE = 1.2;

    private static final List<Summary.Group> PANELS =
            Summary.GROUPS.stream().filter(Summary.Group::charted).toList();

    private final Results results;
    private final StringBuilder svg = new StringBuilder();

    /** The ends of the axis, as powers of two. */
    private int lowest = -1;

    private int highest = 1;

    private SvgChart(Results results) {
        this.results = results;
        for (Summary.Group panel : PANELS) {
            for (Summary.Row row : panel.rows()) {
                for (int jdk : results.jdks()) {
                    row.ratio(results, jdk).map(ratio -> -log2(ratio.value())).ifPresent(gain -> {
                        lowest = Math.min(lowest, (int) Math.floor(gain));
                        highest = Math.max(highest, (int) Math.ceil(gain));
                    });
                }
            }
        }
    }

    static boolean hasRows(Results results) {
        return PANELS.stream().anyMatch(panel -> !panel.rowsIn(results).isEmpty());
    }

    /** Stacks the panels that have results. */
    static String write(Results results) {
        SvgChart chart = new SvgChart(results);
        chart.add(
                "<text x='16' y='22'>Colonnade wins to the right and loses to the left. Each grid line doubles the ratio, and grey is within the noise.</text>"
                        + "<text x='16' y='39'>There are 100,000 entities unless a row gives a number. From the top, a row's bars are for JDK %s.</text>",
                results.jdks().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        int height = LEGEND;
        for (Summary.Group panel : PANELS) {
            List<Summary.Row> rows = panel.rowsIn(results);
            if (!rows.isEmpty()) {
                height += chart.draw(panel.title(), rows, height);
            }
        }
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + WIDTH + "' height='" + height
                + "' font-family='sans-serif' font-size='12' fill='#222'>\n"
                + "<rect width='100%' height='100%' fill='#fff'/>\n" + chart.svg + "</svg>\n";
    }

    /** Draws a panel this far down, and returns its height. */
    private int draw(String title, List<Summary.Row> rows, int offset) {
        int rowHeight = BAR * results.jdks().size() + GAP;
        int bottom = TOP + rowHeight * rows.size();
        add("<g transform='translate(0 %d)'>", offset);
        add("<text x='16' y='24' font-size='15' font-weight='bold'>%s</text>", text(title));
        for (int power = lowest; power <= highest; power++) {
            add(
                    "<path d='M%.1f %dV%d' stroke='%s'/>",
                    x(power), TOP - GAP / 2, bottom, power == 0 ? "#222" : "#e2e2e2");
        }
        for (int i = 0; i < rows.size(); i++) {
            Summary.Row row = rows.get(i);
            int top = TOP + i * rowHeight;
            add(
                    "<text x='16' y='%d'>%s</text>",
                    top + (rowHeight - GAP) / 2 + 4, text(row.target().title()));
            for (int jdk : results.jdks()) {
                row.ratio(results, jdk)
                        .ifPresent(ratio ->
                                drawBar(row, ratio.value(), top, results.jdks().indexOf(jdk)));
            }
        }
        add("</g>");
        return bottom + FOOT;
    }

    private void drawBar(Summary.Row row, double ratio, int top, int place) {
        int y = top + place * BAR;
        double end = x(-log2(ratio));
        boolean wins = ratio <= 1;
        List<String> colours = Math.max(ratio, 1 / ratio) < NOISE ? TIES : wins ? WINS : LOSSES;
        add(
                "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>",
                Math.min(end, x(0)), y, Math.abs(end - x(0)), BAR - 1, colours.get(place % WINS.size()));
        add(
                "<text x='%.1f' y='%d' font-size='11' text-anchor='%s'>%s</text>",
                end + (wins ? 4 : -4),
                y + BAR - 2,
                wins ? "start" : "end",
                Figures.verdict(ratio, row.study().unit()));
    }

    private static String text(String markdown) {
        return markdown.replace("`", "").replace("&", "&amp;").replace("<", "&lt;");
    }

    private double x(double power) {
        return AXIS_LEFT + (AXIS_RIGHT - AXIS_LEFT) * (power - lowest) / (highest - lowest);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
