package maths.hidden;

public final class Table {
    public static final float EDGE = 100;

    public static int at(int n) {
        return n % 1000;
    }
}
