package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.inline.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Draws how many times better or worse Colonnade is, in a panel with a logarithmic axis for each kind of rival. */
final class SvgChart {
    private static final int WIDTH = 820;
    private static final int TOP = 64;
    private static final int FOOT = 30;
    private static final int BAR = 13;
    private static final int GAP = 10;
    private static final int AXIS_LEFT = 330;
    private static final int AXIS_RIGHT = WIDTH - 90;
    private static final List<String> WINS = List.of("#1f6fb2", "#7fb3dd", "#123f66");
    private static final List<String> LOSSES = List.of("#c2491d", "#eda383", "#70280e");

    private static final List<Panel> PANELS = List.of(
            new Panel(
                    "Colonnade against the best of artemis-odb, Dominion, Fleks and Ashley",
                    "Times faster or smaller; left of 1× is a loss. 100,000 entities unless said.",
                    Section.PEERS.studies,
                    target -> true),
            new Panel(
                    "@Inline against the same systems without it",
                    "Times faster; left of 1× is a loss.",
                    InlineStudies.CHARTED,
                    target -> InlineStudies.isAgainst(Form.CALLED, target)),
            new Panel(
                    "@Inline against hand-written loops over arrays",
                    "Times faster; left of 1× is a loss. Vectors are against hand-written Vector API loops.",
                    InlineStudies.CHARTED,
                    target -> InlineStudies.isAgainst(Form.BY_HAND, target)));

    private final Results results;
    private final Panel panel;
    private final List<Row> rows = new ArrayList<>();
    private final StringBuilder svg = new StringBuilder();

    /** The ends of the axis, as powers of two. */
    private int lowest = -1;

    private int highest = 1;

    private SvgChart(Results results, Panel panel) {
        this.results = results;
        this.panel = panel;
        for (Study study : panel.studies()) {
            for (Target target : study.targets().stream().filter(panel.shows()).toList()) {
                Map<Integer, Double> gains = new TreeMap<>();
                for (int jdk : results.jdks()) {
                    results.ratio(study, target, jdk).ifPresent(ratio -> gains.put(jdk, 1 / ratio.value()));
                }
                if (!gains.isEmpty()) {
                    rows.add(new Row(target.title().replace("`", ""), gains));
                }
                for (double gain : gains.values()) {
                    lowest = Math.min(lowest, (int) Math.floor(log2(gain)));
                    highest = Math.max(highest, (int) Math.ceil(log2(gain)));
                }
            }
        }
    }

    static boolean hasRows(Results results) {
        return PANELS.stream().flatMap(panel -> panel.studies().stream()).anyMatch(results::has);
    }

    /** Stacks the panels that have results. */
    static String write(Results results) {
        StringBuilder panels = new StringBuilder();
        int height = 0;
        for (Panel panel : PANELS) {
            SvgChart chart = new SvgChart(results, panel);
            if (!chart.rows.isEmpty()) {
                height += chart.draw(height);
                panels.append(chart.svg);
            }
        }
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + WIDTH + "' height='" + height
                + "' font-family='sans-serif' font-size='12' fill='#222'>\n"
                + "<rect width='100%' height='100%' fill='#fff'/>\n" + panels + "</svg>\n";
    }

    /** Draws the panel this far down, and returns its height. */
    private int draw(int offset) {
        int rowHeight = BAR * results.jdks().size() + GAP;
        int bottom = TOP + rowHeight * rows.size();
        add("<g transform='translate(0 %d)'>", offset);
        add("<text x='16' y='26' font-size='16' font-weight='bold'>%s</text>", panel.title());
        add(
                "<text x='16' y='46'>%s Bars from the top: JDK %s.</text>",
                panel.legend(), results.jdks().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        for (int power = lowest; power <= highest; power++) {
            add(
                    "<path d='M%.1f %dV%d' stroke='%s'/>",
                    x(power), TOP - GAP / 2, bottom, power == 0 ? "#222" : "#e2e2e2");
            add(
                    "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                    x(power), bottom + 16, power < 0 ? "1/" + (1 << -power) : (1 << power) + "×");
        }
        for (int i = 0; i < rows.size(); i++) {
            drawRow(rows.get(i), TOP + i * rowHeight, rowHeight);
        }
        add("</g>");
        return bottom + FOOT;
    }

    private void drawRow(Row row, int top, int height) {
        add(
                "<text x='16' y='%d'>%s</text>",
                top + (height - GAP) / 2 + 4, row.title().replace("&", "&amp;").replace("<", "&lt;"));
        row.gains().forEach((jdk, gain) -> {
            int place = results.jdks().indexOf(jdk);
            int y = top + place * BAR;
            double end = x(log2(gain));
            boolean wins = gain >= 1;
            add(
                    "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>",
                    Math.min(end, x(0)),
                    y,
                    Math.abs(end - x(0)),
                    BAR - 1,
                    (wins ? WINS : LOSSES).get(place % WINS.size()));
            add(
                    "<text x='%.1f' y='%d' font-size='11' text-anchor='%s'>%s×%s</text>",
                    end + (wins ? 4 : -4),
                    y + BAR - 3,
                    wins ? "start" : "end",
                    Figures.rounded(wins ? gain : 1 / gain, 2),
                    wins ? "" : " worse");
        });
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

    private record Panel(String title, String legend, List<Study> studies, Predicate<Target> shows) {}

    private record Row(String title, Map<Integer, Double> gains) {}
}
