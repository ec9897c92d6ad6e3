package dev.colonnade.benchmarks.games.sorted;

import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;

/** Arrays that keep the last tick's order, and repair it by insertion. */
final class ArraySprites implements Simulation {
    private final float[] ys;
    private final float[] homes;
    private final int[] phases;
    private final int[] order;

    /** The y of each sprite in {@link #order}, so that an insertion compares neighbours in memory. */
    private final float[] keys;

    private int ticks;
    private double drawn;

    ArraySprites(int entities) {
        ys = new float[entities];
        homes = new float[entities];
        phases = Seeds.of(entities);
        order = new int[entities];
        keys = new float[entities];
        int[] ranks = Field.shuffled(entities);
        for (int sprite = 0; sprite < entities; sprite++) {
            homes[sprite] = Sprites.home(ranks[sprite]);
            order[ranks[sprite]] = sprite;
        }
    }

    @Override
    public void tick() {
        sway(ticks++);
        sort();
        drawn = draw();
    }

    private void sway(int tick) {
        for (int sprite = 0; sprite < ys.length; sprite++) {
            ys[sprite] = Sprites.y(homes[sprite], phases[sprite], tick);
        }
    }

    private void sort() {
        for (int next = 0; next < order.length; next++) {
            int sprite = order[next];
            float key = ys[sprite];
            int place = next;
            while (place > 0 && keys[place - 1] > key) {
                keys[place] = keys[place - 1];
                order[place] = order[place - 1];
                place--;
            }
            keys[place] = key;
            order[place] = sprite;
        }
    }

    private double draw() {
        double sum = 0;
        for (int place = 0; place < order.length; place++) {
            sum += Sprites.draw(ys[order[place]], place);
        }
        return sum;
    }

    @Override
    public Digest digest() {
        return Sprites.digest(drawn);
    }
}
