package near;

import dev.colonnade.annotation.Inline;

@Inline
public final class Outer {
    public static int apply(int n) {
        return Inner.apply(n) + 10;
    }
}
