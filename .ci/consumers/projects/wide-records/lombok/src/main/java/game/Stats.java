package game;

import dev.colonnade.annotation.Component;
import lombok.Builder;
import lombok.With;

@Component
@With
@Builder(toBuilder = true)
public record Stats(int health, float speed, int armour, int level) {
    public static class StatsBuilder {
        private int health = 100;
        private float speed = 1.5f;
    }
}
