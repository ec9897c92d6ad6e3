package dev.colonnade.benchmarks.inline.style;

import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;

/**
 * The mobs as bare arrays, which also give the worlds their starting values. The loops take their arrays as parameters,
 * since C1 would read a field again for each row.
 */
final class MobArrays implements Simulation {
    static final int NOBODY = -1;

    private static final byte IDLE = 0;
    private static final byte WALK = 1;
    private static final byte FIGHT = 2;
    private static final byte REST = 3;

    final int size;
    final float[] x;
    final float[] y;
    final float[] speedX;
    final float[] speedY;
    final float[] points;
    final float[] most;
    final float[] bodyX;
    final float[] bodyY;
    final float[] paceX;
    final float[] paceY;
    final float[] pushX;
    final float[] pushY;
    final float[] armour;
    final byte[] mode;
    final int[] timer;
    final int[] quarry;
    private final Style style;

    MobArrays(Style style, int size) {
        this.style = style;
        this.size = size;
        x = new float[size];
        y = new float[size];
        speedX = new float[size];
        speedY = new float[size];
        points = new float[size];
        most = new float[size];
        bodyX = new float[size];
        bodyY = new float[size];
        paceX = new float[size];
        paceY = new float[size];
        pushX = new float[size];
        pushY = new float[size];
        armour = new float[size];
        mode = new byte[size];
        timer = new int[size];
        quarry = new int[size];
        int[] seeds = Seeds.of(size);
        for (int i = 0; i < size; i++) {
            start(i, seeds[i]);
        }
    }

    /** One mob in 50 is too healthy to decay, one in 10 is pushed to the speed limit, and one in 20 has no quarry. */
    private void start(int row, int seed) {
        x[row] = (float) (seed % 1000);
        speedX[row] = 1;
        speedY[row] = 2;
        points[row] = (float) (row % 50 == 0 ? 300 : seed % 100);
        most[row] = 100;
        pushX[row] = seed % 10 == 0 ? 3 : 0.5f;
        pushY[row] = 0.25f;
        armour[row] = row % 2 == 0 ? 0.5f : 0;
        mode[row] = (byte) ((seed >> 8) & 3);
        timer[row] = seed % 17;
        quarry[row] = seed % 20 == 0 ? NOBODY : (seed >> 5) % size;
    }

    @Override
    public void tick() {
        switch (style) {
            case FLAT -> move(x, y, speedX, speedY, size, Style.DT);
            case BRANCH -> decay(points, most, size, Style.DT);
            case VEC -> accelerate(bodyX, bodyY, paceX, paceY, pushX, pushY, size, Style.DT);
            case STATE -> think(mode, timer, size);
            case OPTIONAL -> hurt(points, armour, size);
            case LOOKUP -> chase(x, y, speedX, speedY, quarry, size);
        }
    }

    private static void move(float[] x, float[] y, float[] speedX, float[] speedY, int size, float dt) {
        for (int i = 0; i < size; i++) {
            x[i] += speedX[i] * dt;
            y[i] += speedY[i] * dt;
        }
    }

    private static void decay(float[] points, float[] most, int size, float dt) {
        for (int i = 0; i < size; i++) {
            float left = points[i];
            if (left <= 0) {
                points[i] = most[i];
            } else if (left <= 200) {
                points[i] = left - dt;
            }
        }
    }

    private static void accelerate(
            float[] bodyX,
            float[] bodyY,
            float[] paceX,
            float[] paceY,
            float[] pushX,
            float[] pushY,
            int size,
            float dt) {
        for (int i = 0; i < size; i++) {
            float alongX = (paceX[i] + pushX[i] * dt) * 0.9f;
            float alongY = (paceY[i] + pushY[i] * dt) * 0.9f;
            float length = (float) Math.sqrt(alongX * alongX + alongY * alongY);
            if (length > 4) {
                float cut = 4 / length;
                alongX *= cut;
                alongY *= cut;
            }
            paceX[i] = alongX;
            paceY[i] = alongY;
            bodyX[i] += alongX * dt;
            bodyY[i] += alongY * dt;
        }
    }

    private static void think(byte[] mode, int[] timer, int size) {
        for (int i = 0; i < size; i++) {
            int left = timer[i];
            if (left > 0) {
                timer[i] = left - 1;
                continue;
            }
            switch (mode[i]) {
                case IDLE -> {
                    mode[i] = WALK;
                    timer[i] = 30;
                }
                case WALK -> {
                    mode[i] = FIGHT;
                    timer[i] = 10;
                }
                case FIGHT -> {
                    mode[i] = REST;
                    timer[i] = 20;
                }
                default -> {
                    mode[i] = IDLE;
                    timer[i] = 5;
                }
            }
        }
    }

    private static void hurt(float[] points, float[] armour, int size) {
        for (int i = 0; i < size; i++) {
            points[i] -= 1 - armour[i];
        }
    }

    private static void chase(float[] x, float[] y, float[] speedX, float[] speedY, int[] quarry, int size) {
        for (int i = 0; i < size; i++) {
            int other = quarry[i];
            if (other >= 0 && other != i) {
                speedX[i] = x[other] - x[i];
                speedY[i] = y[other] - y[i];
            }
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < size; i++) {
            digest.add(
                    x[i],
                    y[i],
                    speedX[i],
                    speedY[i],
                    points[i],
                    most[i],
                    bodyX[i],
                    bodyY[i],
                    paceX[i],
                    paceY[i],
                    mode[i],
                    (float) timer[i]);
        }
        return digest;
    }
}
