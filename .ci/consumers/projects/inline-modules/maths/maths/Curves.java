package maths;

import dev.colonnade.annotation.Inline;
import java.util.logging.Level;
import maths.hidden.Easing;
import maths.hidden.Table;

@Inline
public final class Curves {
    private Curves() {}

    public static float bounce(float x) {
        return x > Table.EDGE ? x - Table.EDGE : x * 1.01f + 0.5f;
    }

    public static int looked(int n) {
        return Table.at(n);
    }

    public static int eased(int n) {
        return Easing.of(n);
    }

    /** The game does not read the module that this needs. */
    public static int logged(int n) {
        return n + Level.INFO.intValue();
    }
}
