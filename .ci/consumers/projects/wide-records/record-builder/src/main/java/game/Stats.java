package game;

import dev.colonnade.annotation.Component;
import io.soabase.recordbuilder.core.RecordBuilder;

@Component
@RecordBuilder
public record Stats(
        @RecordBuilder.Initializer("FULL_HEALTH") int health,
        @RecordBuilder.Initializer("WALKING") float speed,
        int armour,
        int level)
        implements StatsBuilder.With {
    public static final int FULL_HEALTH = 100;
    public static final float WALKING = 1.5f;
}
