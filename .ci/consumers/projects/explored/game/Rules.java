package game;

import dev.colonnade.system.System;

final class Rules {
    @System
    static Score earn(Score score) {
        return new Score(score.points() + 1);
    }

    /** The command line must build the world without this class's constructor. */
    @System
    void draw(Score score) {}
}
