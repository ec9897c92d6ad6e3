package dev.colonnade.internal.index;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Buckets by hash. Unlike a {@code HashMap} it never calls a key, so it can remove one that has changed or throws. */
final class BucketTable {
    private static final int MIN_CHAINS = 16;

    private @Nullable Bucket[] chains = new Bucket[MIN_CHAINS];
    private int size;

    /** Returns the first of the chain that holds every bucket with a hash, among others. */
    @Nullable
    Bucket chainOf(int hash) {
        return chains[hash & (chains.length - 1)];
    }

    void add(Bucket bucket) {
        if (size > chains.length - chains.length / 4) {
            resize(2 * chains.length);
        }
        link(bucket);
        size++;
    }

    void remove(Bucket bucket) {
        int chain = bucket.hash & (chains.length - 1);
        Bucket before = Objects.requireNonNull(chains[chain]);
        if (before == bucket) {
            chains[chain] = bucket.next;
        } else {
            while (before.next != bucket) {
                before = Objects.requireNonNull(before.next);
            }
            before.next = bucket.next;
        }
        size--;
    }

    void clear() {
        Arrays.fill(chains, null);
        size = 0;
    }

    /** Shrinks the table and each bucket to fit. */
    void trim() {
        int needed = MIN_CHAINS;
        while (size > needed - needed / 4) {
            needed *= 2;
        }
        if (needed < chains.length) {
            resize(needed);
        }
        for (Bucket first : chains) {
            for (Bucket bucket = first; bucket != null; bucket = bucket.next) {
                bucket.trim();
            }
        }
    }

    private void resize(int length) {
        @Nullable Bucket[] old = chains;
        chains = new Bucket[length];
        for (Bucket first : old) {
            Bucket bucket = first;
            while (bucket != null) {
                Bucket next = bucket.next;
                link(bucket);
                bucket = next;
            }
        }
    }

    private void link(Bucket bucket) {
        int chain = bucket.hash & (chains.length - 1);
        bucket.next = chains[chain];
        chains[chain] = bucket;
    }
}
