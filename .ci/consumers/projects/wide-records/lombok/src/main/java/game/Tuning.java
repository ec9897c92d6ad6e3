package game;

import lombok.Builder;
import lombok.With;

/** A plain record of settings, which reaches the systems inside a resource. */
@With
@Builder
public record Tuning(int wage, int wear) {
    public static class TuningBuilder {
        private int wage = 5;
    }
}
