package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import org.jspecify.annotations.Nullable;

/** The file that saved values come from. */
public final class Origin {
    private final String name;

    /** In a prefab, the id that stands for the entity itself, and the id that it is given. */
    private long self;

    private long spawned;

    public Origin(String name) {
        this.name = name;
    }

    public void redirect(long from, long to) {
        self = from;
        spawned = from == 0 ? 0 : to;
    }

    long resolve(long id) {
        return id == self ? spawned : id;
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
