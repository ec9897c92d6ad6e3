package dev.colonnade.sample.arena.art;

import static dev.colonnade.sample.arena.art.Colours.FIRE;
import static dev.colonnade.sample.arena.art.Colours.GOLD;
import static dev.colonnade.sample.arena.art.Colours.INK;
import static dev.colonnade.sample.arena.art.Colours.WHITE;
import static dev.colonnade.sample.arena.art.Colours.darker;
import static dev.colonnade.sample.arena.art.Colours.lighter;
import static dev.colonnade.sample.arena.art.Pen.box;
import static dev.colonnade.sample.arena.art.Pen.line;
import static dev.colonnade.sample.arena.art.Pen.oval;
import static dev.colonnade.sample.arena.art.Pen.polygon;
import static dev.colonnade.sample.arena.art.Pen.rounded;

/** Paints props, shots and pickups, in the same square as {@link Creatures}. */
final class Things {
    private Things() {}

    static void pillar(Pen pen, int colour) {
        pen.stroke(oval(0, 0.58, 0.42, 0.24), 0.05, INK);
        pen.stroke(box(-0.31, -0.7, 0.31, 0.66, 0.12), 0.05, INK);
        pen.fill(oval(0, 0.58, 0.42, 0.24), darker(colour, 0.45f));
        pen.fill(oval(0, 0.52, 0.41, 0.21), darker(colour, 0.2f));
        pen.fade(box(-0.31, -0.7, 0.31, 0.66, 0.12), colour, darker(colour, 0.35f));
        for (int groove = -1; groove <= 1; groove++) {
            pen.stroke(line(groove * 0.17, -0.5, groove * 0.17, 0.54), 0.04, 0x4014101F);
        }
        pen.stroke(box(-0.39, -0.9, 0.39, -0.44, 0.2), 0.05, INK);
        pen.fill(box(-0.39, -0.9, 0.39, -0.44, 0.2), darker(colour, 0.2f));
        pen.fill(oval(0, -0.72, 0.39, 0.18), lighter(colour, 0.25f));
    }

    static void brazier(Pen pen, int colour) {
        pen.part(polygon(-0.14, 0.2, 0.14, 0.2, 0.36, 0.76, -0.36, 0.76), darker(colour, 0.3f));
        pen.fade(rounded(0.1, -1.15, 0.22, -0.45, 0.52, 0, 0, 0.2, -0.52, 0, -0.3, -0.45), GOLD, 0xFFFF5A2A);
        pen.fill(rounded(0, -0.66, 0.3, 0.05, -0.3, 0.05), 0xFFFFF3B8);
        pen.part(polygon(-0.52, -0.02, 0.52, -0.02, 0.3, 0.3, -0.3, 0.3), colour);
    }

    static void crate(Pen pen, int colour) {
        pen.part(box(-0.66, -0.62, 0.66, 0.88, 0.06), colour);
        pen.fill(box(-0.66, -0.62, 0.66, -0.14, 0.06), lighter(colour, 0.3f));
        pen.stroke(line(-0.6, -0.38, 0.6, -0.38), 0.04, darker(colour, 0.2f));
        pen.stroke(polygon(-0.54, 0, 0.54, 0, 0.54, 0.76, -0.54, 0.76), 0.09, darker(colour, 0.45f));
        pen.stroke(line(-0.54, 0.76, 0.54, 0), 0.09, darker(colour, 0.45f));
    }

    static void keg(Pen pen, int colour) {
        int red = 0xFFC9392F;
        pen.part(rounded(-0.5, -0.7, 0.5, -0.7, 0.68, 0.1, 0.54, 0.92, -0.54, 0.92, -0.68, 0.1), red);
        pen.fill(oval(0, -0.46, 0.44, 0.19), darker(red, 0.4f));
        pen.stroke(line(-0.58, -0.12, 0, -0.04, 0.58, -0.12), 0.08, INK);
        pen.stroke(line(-0.54, 0.6, 0, 0.7, 0.54, 0.6), 0.08, INK);
        pen.fill(rounded(0.04, -0.08, 0.32, 0.58, -0.32, 0.58), GOLD);
        pen.fill(oval(0, 0.42, 0.08, 0.1), colour);
    }

    static void bolt(Pen pen, int colour) {
        pen.fill(rounded(-1.3, 0, 0.8, -0.4, 0.8, 0.4), colour);
        pen.fill(oval(0.35, 0, 0.32, 0.15), WHITE);
    }

    static void spit(Pen pen, int colour) {
        pen.part(oval(0, 0, 0.52, 0.52), colour);
        pen.fill(oval(0, 0, 0.28, 0.28), WHITE);
    }

    static void blade(Pen pen, int colour) {
        pen.part(
                polygon(
                        0.1, -0.88, 0.24, -0.24, 0.88, 0.1, 0.24, 0.24, -0.1, 0.88, -0.24, 0.24, -0.88, -0.1, -0.24,
                        -0.24),
                colour);
        pen.fill(oval(0, 0, 0.14, 0.14), WHITE);
    }

    static void heart(Pen pen, int colour) {
        pen.part(rounded(0, -0.3, 0, -0.3, 0.4, -0.9, 1, -0.2, 0, 0.76, 0, 0.76, -1, -0.2, -0.4, -0.9), colour);
        pen.fill(oval(-0.38, -0.3, 0.13, 0.13), 0xB0FFFFFF);
    }

    static void fan(Pen pen, int colour) {
        token(pen, colour);
        pen.stroke(line(0, 0.42, 0, -0.48), 0.15, colour);
        pen.bothSides(() -> pen.stroke(line(0.06, 0.4, 0.42, -0.3), 0.15, colour));
    }

    static void haste(Pen pen, int colour) {
        token(pen, colour);
        pen.fill(polygon(0.2, -0.6, -0.38, 0.12, -0.04, 0.12, -0.2, 0.6, 0.38, -0.12, 0.04, -0.12), colour);
    }

    static void ricochet(Pen pen, int colour) {
        token(pen, colour);
        pen.stroke(line(-0.44, -0.24, -0.04, 0.4, 0.34, -0.24), 0.15, colour);
        pen.fill(polygon(0.1, -0.28, 0.48, -0.48, 0.5, -0.04), colour);
    }

    static void bomb(Pen pen, int colour) {
        pen.stroke(line(0.1, -0.3, 0.26, -0.62, 0.52, -0.66), 0.12, colour);
        pen.part(oval(0, 0.18, 0.62, 0.62), 0xFF55507A);
        pen.stroke(oval(0, 0.18, 0.6, 0.6), 0.07, FIRE);
        pen.fill(oval(-0.22, -0.04, 0.14, 0.14), 0xB0FFFFFF);
        pen.fill(oval(0.58, -0.68, 0.17, 0.17), GOLD);
    }

    private static void token(Pen pen, int colour) {
        pen.part(oval(0, 0, 0.84, 0.84), colour);
        pen.fill(oval(0, 0, 0.72, 0.72), INK);
    }
}
