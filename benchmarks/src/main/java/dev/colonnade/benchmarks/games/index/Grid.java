package dev.colonnade.benchmarks.games.index;

/** The rules of a grid of 256 by 256 cells, which wraps around. */
final class Grid {
    static final int SIDE = 256;
    static final int CELLS = SIDE * SIDE;

    private Grid() {}

    static int cell(int x, int y) {
        return y << 8 | x;
    }

    /** Returns the column of the cell that the low 16 bits name. */
    static int x(int cell) {
        return cell & (SIDE - 1);
    }

    static int y(int cell) {
        return (cell >> 8) & (SIDE - 1);
    }

    /** Returns the column after a tick. The seed's high bits hold the entity's direction, and when it moves. */
    static int stepped(int x, int seed, int tick, int mask) {
        boolean moves = mask >= 0 && (((seed >> 17) + tick) & mask) == 0;
        return (x + (moves ? ((seed >> 16) & 1) * 2 - 1 : 0)) & (SIDE - 1);
    }
}
