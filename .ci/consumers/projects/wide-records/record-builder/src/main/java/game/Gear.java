package game;

import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Default;
import dev.colonnade.annotation.Formerly;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Transient;
import io.soabase.recordbuilder.core.RecordBuilder;

/** Has each of Colonnade's field annotations, and a nested record with a builder of its own. */
@Component
@RecordBuilder
public record Gear(
        @Indexed String owner,
        @Formerly("coins") int gold,
        @Default("3") @RecordBuilder.Initializer("NEW_SLOTS") int slots,
        @Transient float shine,
        @RecordBuilder.Initializer("NEW_BLADE") Blade blade)
        implements GearBuilder.With {
    public static final int NEW_SLOTS = 8;
    public static final Blade NEW_BLADE = new Blade(1, 0);

    @RecordBuilder
    public record Blade(int edge, @Default("2") int notches) implements GearBladeBuilder.With {}
}
