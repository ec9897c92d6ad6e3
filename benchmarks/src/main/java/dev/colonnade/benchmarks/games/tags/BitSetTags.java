package dev.colonnade.benchmarks.games.tags;

import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import org.jspecify.annotations.Nullable;

/** One table, and a bit set for each tag. This is what tags cost when they move no rows. */
final class BitSetTags implements Simulation {
    private final int[] seeds;
    private final float[][] levels;
    private final float[][] rates;
    private final long[][] tags;
    private final int flippedTags;
    private int ticks;

    BitSetTags(boolean flips, int entities) {
        flippedTags = flips ? Mobs.FLIPPED_TAGS : 0;
        seeds = Seeds.of(entities);
        levels = new float[Mobs.GAUGES][entities];
        rates = new float[Mobs.GAUGES][entities];
        tags = new long[Mobs.TAGS][(entities + 63) / 64];
        for (int mob = 0; mob < entities; mob++) {
            for (int gauge = 0; gauge < Mobs.GAUGES; gauge++) {
                rates[gauge][mob] = Mobs.rate(mob, gauge);
            }
            for (int tag = 0; tag < Mobs.TAGS; tag++) {
                if (Mobs.startsWith(seeds[mob], tag)) {
                    tags[tag][mob >> 6] |= 1L << mob;
                }
            }
        }
    }

    @Override
    public void tick() {
        BitSetSystems.run(levels, rates, tags);
        for (int tag = 0; tag < flippedTags; tag++) {
            flip(tag, ticks);
        }
        ticks++;
    }

    /** Raises the level of each mob that has one tag and, if a second is given, lacks that. */
    static void raise(float[] levels, float[] rates, long[] with, long @Nullable [] without) {
        for (int word = 0; word < with.length; word++) {
            long matches = without == null ? with[word] : with[word] & ~without[word];
            for (; matches != 0; matches &= matches - 1) {
                int mob = word << 6 | Long.numberOfTrailingZeros(matches);
                levels[mob] += rates[mob] * Mobs.DT;
            }
        }
    }

    private void flip(int tag, int tick) {
        long[] bits = tags[tag];
        for (int mob = 0; mob < seeds.length; mob++) {
            if (Mobs.flips(seeds[mob], tag, tick)) {
                bits[mob >> 6] ^= 1L << mob;
            }
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int mob = 0; mob < seeds.length; mob++) {
            digest.add(mob, levels[0][mob], levels[1][mob], levels[2][mob], levels[3][mob]);
        }
        return digest;
    }
}
