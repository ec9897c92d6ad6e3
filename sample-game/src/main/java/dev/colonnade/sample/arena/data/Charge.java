package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;

/** Now and then stops, takes aim and rushes. The clock counts down: to the aim, to the rush, and to its end at 0. */
@Component
@Inline
public record Charge(int clock, float angle) {
    public static final int PERIOD = 210;
    public static final int AIM_AT = 80;
    public static final int RUSH_AT = 36;
    public static final float SPEED = 15;

    public boolean isAiming() {
        return clock <= AIM_AT && clock > RUSH_AT;
    }

    public boolean isRushing() {
        return clock <= RUSH_AT;
    }
}
