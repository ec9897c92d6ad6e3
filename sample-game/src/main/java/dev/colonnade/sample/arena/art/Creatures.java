package dev.colonnade.sample.arena.art;

import static dev.colonnade.sample.arena.art.Colours.GOLD;
import static dev.colonnade.sample.arena.art.Colours.INK;
import static dev.colonnade.sample.arena.art.Colours.WHITE;
import static dev.colonnade.sample.arena.art.Colours.darker;
import static dev.colonnade.sample.arena.art.Pen.box;
import static dev.colonnade.sample.arena.art.Pen.line;
import static dev.colonnade.sample.arena.art.Pen.oval;
import static dev.colonnade.sample.arena.art.Pen.polygon;
import static dev.colonnade.sample.arena.art.Pen.rounded;

import dev.colonnade.sample.arena.data.Figure;

/** Paints the hero and the enemies. Each faces right in a square from -1 to 1, and stands on the point (0, 0.5). */
final class Creatures {
    private static final int BONE = 0xFFF6E7C8;

    private Creatures() {}

    static void hero(Pen pen, int colour) {
        pen.bothSides(() -> pen.part(oval(0.17, 0.66, 0.12, 0.08), 0xFF6B4A33));
        pen.part(rounded(-0.2, -0.1, 0.2, -0.1, 0.5, 0.66, 0, 0.62, -0.5, 0.66), colour);
        pen.fill(box(-0.3, 0.32, 0.3, 0.4, 0.03), GOLD);
        pen.part(oval(0.02, -0.06, 0.3, 0.27), 0xFFFFD9B0);
        pen.fill(oval(0.02, -0.01, 0.04, 0.065), INK);
        pen.fill(oval(0.2, -0.01, 0.04, 0.065), INK);
        pen.part(oval(0, -0.25, 0.52, 0.12), darker(colour, 0.15f));
        pen.part(polygon(-0.28, -0.3, -0.17, -0.62, -0.36, -0.86, 0.08, -0.7, 0.28, -0.3), colour);
        pen.stroke(line(-0.25, -0.34, 0.25, -0.34), 0.08, GOLD);
    }

    static void slime(Pen pen, int colour) {
        pen.part(rounded(0, -0.62, 0.62, -0.2, 0.86, 0.8, 0, 0.84, -0.86, 0.8, -0.62, -0.2), colour);
        pen.fill(oval(-0.3, -0.08, 0.12, 0.16), 0x90FFFFFF);
        for (double x : new double[] {0.02, 0.4}) {
            pen.fill(oval(x, 0.2, 0.14, 0.17), WHITE);
            pen.fill(oval(x + 0.04, 0.22, 0.075, 0.1), INK);
        }
        pen.stroke(line(-0.12, -0.02, 0.14, 0.08), 0.07, INK);
        pen.stroke(line(0.52, -0.02, 0.3, 0.08), 0.07, INK);
        pen.stroke(line(0.1, 0.54, 0.21, 0.5, 0.32, 0.54), 0.06, INK);
    }

    static void blob(Pen pen, int colour) {
        slime(pen, colour);
        pen.fill(oval(-0.42, 0.48, 0.15, 0.14), Colours.of(Figure.SLIME));
        pen.fill(oval(-0.14, 0.62, 0.1, 0.09), Colours.of(Figure.SLIME));
        pen.fill(oval(0.06, -0.24, 0.11, 0.1), Colours.of(Figure.SLIME));
    }

    static void king(Pen pen, int colour) {
        slime(pen, colour);
        pen.part(
                polygon(-0.32, -0.34, -0.42, -0.8, -0.17, -0.58, 0, -0.88, 0.17, -0.58, 0.42, -0.8, 0.32, -0.34), GOLD);
        pen.fill(oval(0, -0.48, 0.07, 0.07), Colours.TIME);
    }

    static void bat(Pen pen, int colour) {
        pen.bothSides(() -> {
            pen.part(
                    polygon(0.15, -0.2, 0.55, -0.55, 0.9, -0.05, 0.66, -0.12, 0.55, 0.12, 0.38, 0, 0.15, 0.18),
                    darker(colour, 0.25f));
            pen.part(polygon(0.05, -0.3, 0.24, -0.62, 0.27, -0.2), colour);
        });
        pen.part(oval(0, -0.04, 0.3, 0.33), colour);
        pen.bothSides(() -> {
            pen.fill(oval(0.12, -0.1, 0.07, 0.08), GOLD);
            pen.fill(polygon(0.04, 0.08, 0.14, 0.08, 0.09, 0.23), WHITE);
        });
    }

    static void watcher(Pen pen, int colour) {
        pen.bothSides(() -> pen.part(rounded(0.1, 0.2, 0.45, 0.2, 0.7, 0.86, 0.2, 0.7), darker(colour, 0.3f)));
        pen.part(rounded(-0.2, 0.2, 0.2, 0.2, 0.14, 0.9, -0.14, 0.9), darker(colour, 0.3f));
        pen.part(oval(0, -0.08, 0.6, 0.58), colour);
        pen.fill(oval(0.08, -0.06, 0.4, 0.35), WHITE);
        pen.fill(oval(0.18, -0.04, 0.21, 0.23), darker(colour, 0.35f));
        pen.fill(oval(0.2, -0.04, 0.08, 0.17), INK);
    }

    static void ram(Pen pen, int colour) {
        pen.bothSides(() -> pen.part(box(0.18, 0.45, 0.44, 0.82, 0.08), darker(colour, 0.55f)));
        pen.part(oval(-0.08, 0.18, 0.68, 0.5), darker(colour, 0.15f));
        pen.part(polygon(0.5, -0.1, 0.84, -0.3, 0.8, -0.7, 0.66, -0.4, 0.42, -0.3), BONE);
        pen.part(oval(0.34, 0.1, 0.42, 0.42), colour);
        pen.part(polygon(0.12, -0.06, -0.24, -0.28, -0.18, -0.72, -0.02, -0.38, 0.24, -0.26), BONE);
        pen.fill(oval(0.46, 0.32, 0.25, 0.16), 0xFFFFB98E);
        for (double x : new double[] {0.26, 0.56}) {
            pen.fill(oval(x, 0.02, 0.08, 0.08), WHITE);
            pen.fill(oval(x + 0.02, 0.03, 0.045, 0.05), INK);
            pen.fill(oval(x * 0.6 + 0.21, 0.32, 0.035, 0.05), INK);
        }
    }
}
