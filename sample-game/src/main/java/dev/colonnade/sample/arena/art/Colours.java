package dev.colonnade.sample.arena.art;

import dev.colonnade.sample.arena.data.Figure;

/** The arena's colours, as {@code 0xAARRGGBB}. */
public final class Colours {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int INK = 0xFF14101F;
    public static final int PALE = 0xFFB9B4D6;
    public static final int GOLD = 0xFFFFD257;
    public static final int FIRE = 0xFFFF8A3C;
    public static final int BLOOD = 0xFFFF4466;
    public static final int TIME = 0xFF5FE6FF;
    public static final int PORTAL = 0xFFC06BFF;
    public static final int OUTLINE = 0xFF00FF00;

    private Colours() {}

    /** Returns the colour that a figure mostly has. */
    public static int of(Figure figure) {
        return switch (figure) {
            case HERO -> 0xFF4C8DFF;
            case SLIME -> 0xFF74D957;
            case BLOB -> 0xFF2FC4A0;
            case BAT -> 0xFFA877F0;
            case WATCHER, SPIT -> 0xFFFF6FC8;
            case RAM -> 0xFFE8763A;
            case KING -> 0xFFD8405C;
            case PILLAR, BRAZIER -> 0xFF8781A8;
            case CRATE -> 0xFFB98550;
            case KEG, BOMB -> FIRE;
            case BOLT, FAN, HASTE -> GOLD;
            case BLADE, RICOCHET -> TIME;
            case HEART -> BLOOD;
        };
    }

    static int faded(int colour, float opacity) {
        return Math.round((colour >>> 24) * Math.max(0, Math.min(1, opacity))) << 24 | (colour & 0xFFFFFF);
    }

    static int mix(int from, int to, float share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = (from >>> shift) & 0xFF;
            mixed |= Math.round(start + (((to >>> shift) & 0xFF) - start) * share) << shift;
        }
        return mixed;
    }

    static int darker(int colour, float share) {
        return mix(colour, INK, share);
    }

    static int lighter(int colour, float share) {
        return mix(colour, WHITE, share);
    }
}
