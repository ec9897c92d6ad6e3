package dev.colonnade.internal.part;

import java.util.Arrays;

/** Numbers that a load collects. They lie in blocks, so that growing never holds them twice. */
public final class LongList {
    private static final int BLOCK_BITS = 10;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private long[][] blocks = {};
    private int size;

    public int size() {
        return size;
    }

    public long get(int index) {
        return blocks[index >>> BLOCK_BITS][index & (BLOCK - 1)];
    }

    public void add(long value) {
        int block = size >>> BLOCK_BITS;
        if ((size & (BLOCK - 1)) == 0) {
            if (block == blocks.length) {
                blocks = Arrays.copyOf(blocks, 2 * block + 1);
            }
            blocks[block] = new long[BLOCK];
        }
        blocks[block][size++ & (BLOCK - 1)] = value;
    }
}
