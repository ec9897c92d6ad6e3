package game;

import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Default;
import dev.colonnade.annotation.Formerly;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Transient;
import lombok.Builder;
import lombok.With;

/** Has each of Colonnade's field annotations, and a nested record with a builder of its own. */
@Component
@With
@Builder
public record Gear(
        @Indexed String owner,
        @Formerly("coins") int gold,
        @Default("3") int slots,
        @Transient float shine,
        Blade blade) {
    public static class GearBuilder {
        private int slots = 8;
        private Blade blade = new Blade(1, 0);
    }

    @With
    @Builder
    public record Blade(int edge, @Default("2") int notches) {}
}
