package dev.colonnade.explorer.history;

import dev.colonnade.internal.replay.Witness;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** The input of one segment of a running game. It is kept in blocks, so that it grows without being copied. */
final class MemoryLog extends OutputStream implements Segment.Log {
    static final String NAME = "The history";

    /** What a block costs beyond its bytes. */
    private static final int OVERHEAD = 24;

    private final List<byte[]> blocks = new ArrayList<>();
    private final LongConsumer makeRoom;
    private final Consumer<MemoryLog> beforeReading;
    private long size;

    /** The record that closes it with a checksum. It holds only while the log has the size that it had then. */
    private byte[] ending = {};

    private long endedAt = -1;

    /** Makes a log that asks for room before it grows, and ends if that throws. It asks to be brought up to date before it is read. */
    MemoryLog(LongConsumer makeRoom, Consumer<MemoryLog> beforeReading) {
        this.beforeReading = beforeReading;
        this.makeRoom = makeRoom;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        if (count > 0) {
            makeRoom.accept(count + OVERHEAD);
            blocks.add(Arrays.copyOfRange(bytes, from, from + count));
            size += count + OVERHEAD;
        }
    }

    boolean isEnded() {
        return endedAt == size;
    }

    void end(long checksum) {
        ending = Witness.ending(checksum);
        endedAt = size;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public InputStream open() {
        beforeReading.accept(this);
        Stream<byte[]> all = Stream.concat(blocks.stream(), isEnded() ? Stream.of(ending) : Stream.empty());
        return new SequenceInputStream(
                Collections.enumeration(all.map(ByteArrayInputStream::new).toList()));
    }

    @Override
    public long size() {
        return size;
    }
}
