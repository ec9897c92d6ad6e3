package dev.colonnade.sample.arena.art;

/** Where a frame is drawn, in the arena's metres. */
public interface Canvas {
    /** Moves all that is drawn from now on. */
    void shift(float x, float y);

    /** Draws the {@link Floor}, tinted. */
    void floor(int tint);

    /** Draws a cell of the {@link Sheet} around a point. A negative width mirrors it. */
    void stamp(int cell, float x, float y, float width, float height, float angle, int tint);

    /** Does as {@link #stamp}, but adds to what is there instead of covering it. */
    void light(int cell, float x, float y, float width, float height, float angle, int tint);

    /** Fills a rectangle around a point. */
    void block(float x, float y, float width, float height, float angle, int colour);

    default void glow(float x, float y, float size, int colour) {
        light(Sheet.GLOW, x, y, size, size, 0, colour);
    }

    /** Draws a bar around a point, filled to a share of its width. */
    default void bar(float x, float y, float width, float height, float share, int colour) {
        block(x, y, width + 0.1f, height + 0.1f, 0, Colours.INK);
        block(x, y, width, height, 0, Colours.darker(colour, 0.75f));
        block(x - width * (1 - share) / 2, y, width * share, height, 0, colour);
    }

    /** Draws capitals and digits, centred on a point. */
    default void text(String text, float x, float y, float size, int colour) {
        for (int i = 0; i < text.length(); i++) {
            int letter = Letters.indexOf(text.charAt(i));
            if (letter >= 0) {
                float offset = (i - (text.length() - 1) / 2f) * size * Letters.ADVANCE;
                stamp(Sheet.cellOfLetter(letter), x + offset, y, size, size, 0, colour);
            }
        }
    }
}
