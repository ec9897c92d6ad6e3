package dev.colonnade.sample.arena.art;

import static dev.colonnade.sample.arena.art.Colours.INK;
import static dev.colonnade.sample.arena.art.Colours.darker;
import static dev.colonnade.sample.arena.art.Colours.mix;
import static dev.colonnade.sample.arena.art.Pen.box;
import static dev.colonnade.sample.arena.art.Pen.line;
import static dev.colonnade.sample.arena.art.Pen.oval;

import dev.colonnade.Rng;
import dev.colonnade.sample.arena.data.Stadium;
import java.awt.image.BufferedImage;

/** Paints the backdrop: flagstones with a dial on them, inside the walls of the scene file. */
public final class Floor {
    private static final int PIXELS_PER_METRE = 40;
    private static final double LEFT = 0.6;
    private static final double RIGHT = Stadium.WIDTH - LEFT;
    private static final double TOP = 2.5;
    private static final double BOTTOM = 17.2;
    private static final int STONE = 0xFF3A3655;
    private static final int BRASS = 0x38FFD257;

    private Floor() {}

    public static BufferedImage paint() {
        BufferedImage image = new BufferedImage(
                (int) (Stadium.WIDTH * PIXELS_PER_METRE),
                (int) (Stadium.HEIGHT * PIXELS_PER_METRE),
                BufferedImage.TYPE_INT_ARGB_PRE);
        Pen pen = new Pen(image, 0, 0, PIXELS_PER_METRE);
        Rng rng = Rng.of(1);
        pen.fill(box(0, 0, Stadium.WIDTH, Stadium.HEIGHT, 0), darker(STONE, 0.4f));
        lay(pen, rng, TOP, BOTTOM, 1.9, 1.225, STONE);
        pen.glow(Stadium.MIDDLE.x(), Stadium.MIDDLE.y(), 15, 0x28A9B8FF);
        dial(pen, Stadium.MIDDLE.x(), Stadium.MIDDLE.y());

        lay(pen, rng, 0, TOP, 1.3, 0.625, darker(STONE, 0.3f));
        pen.fade(box(0, 0, Stadium.WIDTH, TOP, 0), INK, 0x0014101F);
        pen.fade(box(0, TOP, Stadium.WIDTH, TOP + 1.1, 0), 0xB014101F, 0x0014101F);
        pen.fill(box(0, 0, LEFT, Stadium.HEIGHT, 0), INK);
        pen.fill(box(RIGHT, 0, Stadium.WIDTH, Stadium.HEIGHT, 0), INK);
        pen.fill(box(0, BOTTOM, Stadium.WIDTH, Stadium.HEIGHT, 0), INK);
        pen.stroke(box(LEFT, TOP, RIGHT, BOTTOM, 0), 0.08, 0xFF57517D);
        return image;
    }

    private static void lay(Pen pen, Rng rng, double top, double bottom, double width, double height, int colour) {
        for (int row = 0; row < Math.round((bottom - top) / height); row++) {
            double y = top + row * height;
            for (double x = -rng.nextFloat() * width; x < Stadium.WIDTH; x += width) {
                int shade = mix(darker(colour, rng.nextFloat(0, 0.2f)), 0xFF33504F, rng.nextInt(9) == 0 ? 0.3f : 0);
                pen.fill(box(x + 0.035, y + 0.035, x + width - 0.035, y + height - 0.035, 0.1), shade);
                if (rng.nextInt(8) == 0) {
                    double crack = x + width * rng.nextFloat(0.3f, 0.7f);
                    pen.stroke(line(crack, y + 0.05, crack + 0.12, y + 0.25, crack - 0.05, y + 0.45), 0.03, 0x6014101F);
                }
            }
        }
    }

    private static void dial(Pen pen, double x, double y) {
        pen.stroke(oval(x, y, 4.6, 4.1), 0.12, BRASS);
        pen.stroke(oval(x, y, 3.6, 3.2), 0.05, BRASS);
        pen.stroke(line(x - 1.2, y - 1.1, x, y, x + 2.3, y - 1.3), 0.16, BRASS);
        for (int hour = 0; hour < 12; hour++) {
            double cos = Math.cos(hour * Math.PI / 6);
            double sin = Math.sin(hour * Math.PI / 6) * 0.89;
            pen.stroke(
                    line(x + 3.85 * cos, y + 3.85 * sin, x + 4.3 * cos, y + 4.3 * sin),
                    hour % 3 == 0 ? 0.22 : 0.1,
                    BRASS);
        }
    }
}
