package game.near;

import dev.colonnade.annotation.Inline;
import dev.colonnade.system.System;
import game.Probe;
import near.Outer;
import near.Value;
import near.ValueRef;

final class Rules {
    @Inline
    @System
    static Value step(Value value) {
        return new Value(Outer.apply(value.n()) + 1);
    }

    @Inline
    @System
    static void report(ValueRef value) {
        Probe.print(value.n());
    }
}
