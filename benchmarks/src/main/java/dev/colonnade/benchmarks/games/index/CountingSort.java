package dev.colonnade.benchmarks.games.index;

import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;

/** Arrays, whose index is built anew each tick by a counting sort. */
final class CountingSort implements Simulation {
    private final int mask;
    private final int[] seeds;
    private final int[] xs;
    private final int[] ys;
    private final int[] members;

    /** Where each cell's members begin. The entry after the last cell holds their end. */
    private final int[] starts = new int[Grid.CELLS + 1];

    private int ticks;
    private long found;

    CountingSort(Movers movers, int entities) {
        mask = movers.mask;
        seeds = Seeds.of(entities);
        xs = Arrays.stream(seeds).map(Grid::x).toArray();
        ys = Arrays.stream(seeds).map(Grid::y).toArray();
        members = new int[entities];
        sort();
    }

    @Override
    public void tick() {
        move();
        sort();
        int asked = Grid.cell(Grid.x(ticks), Grid.y(ticks));
        for (int i = starts[asked]; i < starts[asked + 1]; i++) {
            found += seeds[members[i]];
        }
        ticks++;
    }

    private void move() {
        int tick = ticks;
        int moving = mask;
        for (int i = 0; i < xs.length; i++) {
            xs[i] = Grid.stepped(xs[i], seeds[i], tick, moving);
        }
    }

    private void sort() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < xs.length; i++) {
            starts[Grid.cell(xs[i], ys[i])]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = xs.length - 1; i >= 0; i--) {
            members[--starts[Grid.cell(xs[i], ys[i])]] = i;
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        digest.addBits(found);
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            for (int i = starts[cell]; i < starts[cell + 1]; i++) {
                digest.addBits((long) cell << 32 | seeds[members[i]]);
            }
        }
        return digest;
    }
}
