package dev.colonnade.benchmarks.inline.style;

import dev.colonnade.benchmarks.inline.Form;
import dev.colonnade.benchmarks.model.Simulation;

/** A kind of code that people write by value. */
public enum Style {
    /** Straight arithmetic. */
    FLAT,
    /** Early returns. */
    BRANCH,
    /** Nested records and their methods. */
    VEC,
    /** A switch on an enum. */
    STATE,
    /** A component that every second entity has. */
    OPTIONAL,
    /** A read from another entity. */
    LOOKUP;

    static final float DT = 0.5f;

    public Simulation open(Form form, int entities) {
        MobArrays mobs = new MobArrays(this, entities);
        return form == Form.BY_HAND ? mobs : MobWorlds.open(this, form == Form.INLINED, mobs);
    }
}
