package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** What is left to lose. {@code flash} counts down the ticks for which the last hit shows. */
@Component
public record Health(int points, int full, int flash) {
    public static Health of(int points) {
        return new Health(points, points, 0);
    }
}
