package dev.colonnade.internal.column;

/**
 * Rows that move between several arrays of one type, in order. Step {@code i} copies row {@code rows[i]} of array
 * {@code sources[i]} to row {@code targetRows[i]} of array {@code targets[i]}, unless that array is null, and then
 * fills the hole from row {@code lasts[i]}.
 */
public final class Moves {
    public final byte[] sources;
    public final byte[] targets;
    public final int[] rows;
    public final int[] lasts;
    public final int[] targetRows;
    public int count;

    public Moves(int capacity) {
        sources = new byte[capacity];
        targets = new byte[capacity];
        rows = new int[capacity];
        lasts = new int[capacity];
        targetRows = new int[capacity];
    }

    public void clear() {
        count = 0;
    }

    public void add(int source, int row, int last, int target, int targetRow) {
        int step = count++;
        sources[step] = (byte) source;
        rows[step] = row;
        lasts[step] = last;
        targets[step] = (byte) target;
        targetRows[step] = targetRow;
    }
}
