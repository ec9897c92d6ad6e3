package dev.colonnade.sample.arena.data;

/** Decides what a body collides with. */
public enum Layer {
    WALL,
    PILLAR,
    PROP,
    HERO,
    WALKER,
    FLYER,
    HERO_SHOT,
    ENEMY_SHOT,
    PICKUP;

    public boolean isFixed() {
        return this == WALL || this == PILLAR;
    }

    public boolean isShot() {
        return this == HERO_SHOT || this == ENEMY_SHOT;
    }

    public boolean meets(Layer other) {
        return compareTo(other) <= 0 ? stops(other) : other.stops(this);
    }

    /** Answers for this layer and the later ones, so that each pair is stated once. */
    private boolean stops(Layer later) {
        return switch (this) {
            case WALL -> true;
            case PILLAR -> later != FLYER;
            case PROP -> later != FLYER && later != PICKUP;
            case HERO -> later != HERO_SHOT;
            case WALKER, FLYER -> later == this || later == HERO_SHOT;
            case HERO_SHOT, ENEMY_SHOT, PICKUP -> false;
        };
    }
}
