package game;

import io.soabase.recordbuilder.core.RecordBuilder;

/** A plain record of settings, which reaches the systems inside a resource. */
@RecordBuilder
public record Tuning(@RecordBuilder.Initializer("WAGE") int wage, int wear) implements TuningBuilder.With {
    public static final int WAGE = 5;
}
