package dev.colonnade.sample.arena.art;

import dev.colonnade.sample.arena.data.Figure;
import java.awt.image.BufferedImage;

/** One image with every sprite and letter in a numbered cell, so that a frame is two draw calls. */
public final class Sheet {
    public static final int CELL_PIXELS = 160;
    public static final int COLUMNS = 12;

    public static final int DISC = 0;

    static final int RING = 1;
    static final int GLOW = 2;

    private static final int FIRST_LETTER = 3;
    private static final int FIRST_FIGURE = FIRST_LETTER + Letters.count();

    private Sheet() {}

    @SuppressWarnings("EnumOrdinal") // The sheet is painted anew at each start.
    static int cellOf(Figure figure) {
        return FIRST_FIGURE + figure.ordinal();
    }

    static int cellOfLetter(int index) {
        return FIRST_LETTER + index;
    }

    /** Paints the sheet, with premultiplied alpha. Its sides are powers of two, as mipmaps need. */
    public static BufferedImage paint() {
        BufferedImage image = new BufferedImage(2048, 1024, BufferedImage.TYPE_INT_ARGB_PRE);
        penFor(image, DISC).fill(Pen.oval(0, 0, 0.96, 0.96), Colours.WHITE);
        penFor(image, RING).stroke(Pen.oval(0, 0, 0.9, 0.9), 0.12, Colours.WHITE);
        penFor(image, GLOW).glow(0, 0, 1, Colours.WHITE);
        for (int letter = 0; letter < Letters.count(); letter++) {
            Letters.paint(penFor(image, cellOfLetter(letter)), letter);
        }
        for (Figure figure : Figure.values()) {
            paint(penFor(image, cellOf(figure)), figure);
        }
        return image;
    }

    private static void paint(Pen pen, Figure figure) {
        int colour = Colours.of(figure);
        switch (figure) {
            case HERO -> Creatures.hero(pen, colour);
            case SLIME -> Creatures.slime(pen, colour);
            case BLOB -> Creatures.blob(pen, colour);
            case BAT -> Creatures.bat(pen, colour);
            case WATCHER -> Creatures.watcher(pen, colour);
            case RAM -> Creatures.ram(pen, colour);
            case KING -> Creatures.king(pen, colour);
            case PILLAR -> Things.pillar(pen, colour);
            case BRAZIER -> Things.brazier(pen, colour);
            case CRATE -> Things.crate(pen, colour);
            case KEG -> Things.keg(pen, colour);
            case BOLT -> Things.bolt(pen, colour);
            case SPIT -> Things.spit(pen, colour);
            case BLADE -> Things.blade(pen, colour);
            case HEART -> Things.heart(pen, colour);
            case FAN -> Things.fan(pen, colour);
            case HASTE -> Things.haste(pen, colour);
            case RICOCHET -> Things.ricochet(pen, colour);
            case BOMB -> Things.bomb(pen, colour);
        }
    }

    private static Pen penFor(BufferedImage image, int cell) {
        int column = cell % COLUMNS;
        int row = cell / COLUMNS;
        return new Pen(image, (column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS, CELL_PIXELS / 2.0);
    }
}
