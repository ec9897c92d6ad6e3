package near;

import dev.colonnade.annotation.Inline;

@Inline
public final class Inner {
    public static int apply(int n) {
        return n + 100 + Limits.BONUS;
    }
}
