package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Resource;

/** What the player asks for: a direction to run in, a point to aim at, and whether to fire. */
@Resource
public record Intent(float runX, float runY, float aimX, float aimY, boolean firing) {
    public static final Intent IDLE = new Intent(0, 0, Stadium.WIDTH, Stadium.HEIGHT / 2, false);
}
