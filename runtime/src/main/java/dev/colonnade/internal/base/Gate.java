package dev.colonnade.internal.base;

/** One flag that stands for every reason to take the slow way to a row, so that the fast way has one test. */
public final class Gate {
    private boolean shut;

    public Gate(boolean shut) {
        this.shut = shut;
    }

    public boolean isShut() {
        return shut;
    }

    void setShut(boolean shut) {
        this.shut = shut;
    }
}
