package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The file that saved values come from. */
public final class Origin {
    private final String name;

    /** In a prefab or a scene, what each id stands for in the world. */
    private @Nullable LongUnaryOperator redirection;

    private boolean merges;

    public Origin(String name) {
        this.name = name;
    }

    /** Makes the ids that are read from now on stand for others. No entity stays none. */
    public void redirect(LongUnaryOperator ids) {
        redirection = ids;
    }

    /** Returns whether an entity has been read as none, so that two ids of the file may have become one. */
    public boolean hasMergedIds() {
        return merges;
    }

    long resolve(long id) {
        if (redirection == null || id == 0) {
            return id;
        }
        long resolved = redirection.applyAsLong(id);
        merges |= resolved == 0;
        return resolved;
    }

    public String place(int line, String path) {
        return name + ", line " + line + ", at " + path + ": ";
    }

    public Fault fault(int line, String path, String problem, @Nullable Throwable cause) {
        return new Fault(place(line, path) + problem, cause);
    }

    /** An error that names its place already. */
    public static final class Fault extends ColonnadeException {
        private static final long serialVersionUID = 1;

        private Fault(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }
}
