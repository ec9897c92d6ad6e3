package maths.hidden;

import dev.colonnade.annotation.Inline;

@Inline
public final class Easing {
    public static int of(int n) {
        return n * 3;
    }
}
