package near;

final class Limits {
    static final int BONUS = 1000;
}
