package dev.colonnade.internal.event;

import dev.colonnade.internal.base.Growth;
import java.util.Arrays;

/**
 * Numbers the rows of an {@link EventLog} that a snapshot has held, so that they are known again after a restore. The
 * numbers ascend along the log and are never used twice, so one of them says how far a reader has ever got.
 */
final class Serials {
    private long[] byRow = {};

    /** The first row without a number. */
    private int end;

    private long last;

    /** Numbers the rows up to a size, and copies the numbers from {@code start} on to a snapshot's. */
    void capture(int start, int size, Serials snapshot) {
        makeRoom(size);
        while (end < size) {
            byRow[end++] = ++last;
        }
        snapshot.copy(this, start);
    }

    void makeRoom(int rows) {
        if (rows > byRow.length) {
            byRow = Arrays.copyOf(byRow, Growth.steady(byRow.length, rows));
        }
    }

    /** Takes another's numbers from a row on, or its own when the log drops the rows before that. */
    void copy(Serials from, int start) {
        int count = Math.max(0, from.end - start);
        makeRoom(count);
        if (count > 0) {
            System.arraycopy(from.byRow, start, byRow, 0, count);
        }
        end = count;
    }

    void clear() {
        end = 0;
    }

    /** Returns the highest number before a row, or 0. */
    long before(int row) {
        int numbered = Math.min(row, end);
        return numbered == 0 ? 0 : byRow[numbered - 1];
    }

    /** Returns the first row whose number is higher than this one. */
    int rowAfter(long serial) {
        int found = Arrays.binarySearch(byRow, 0, end, serial);
        return found >= 0 ? found + 1 : -1 - found;
    }
}
