package dev.colonnade.sample.arena.data;

/** The size of the arena and the pace of its clock. */
public final class Stadium {
    public static final float WIDTH = 32;
    public static final float HEIGHT = 18;
    public static final int TICKS_PER_SECOND = 60;
    public static final float STEP = 1f / TICKS_PER_SECOND;

    /** The middle of the floor, which lies below the top wall. */
    public static final Place MIDDLE = new Place(WIDTH / 2, 10);

    private Stadium() {}
}
