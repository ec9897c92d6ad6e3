package dev.colonnade.internal.json;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Bytes that wait to be read once. They lie in pieces, so that growing copies nothing and reading frees them. */
public final class HeldBytes extends OutputStream {
    private final ArrayDeque<byte[]> pieces = new ArrayDeque<>();
    private long written;

    public long written() {
        return written;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        if (count > 0) {
            pieces.add(Arrays.copyOfRange(bytes, from, from + count));
            written += count;
        }
    }

    /** Returns a stream that takes the bytes out. */
    public InputStream drain() {
        return new InputStream() {
            private int at;

            @Override
            public int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] target, int from, int most) {
                byte[] piece = pieces.peek();
                if (piece == null) {
                    return -1;
                }
                int count = Math.min(most, piece.length - at);
                System.arraycopy(piece, at, target, from, count);
                at += count;
                if (at == piece.length) {
                    pieces.remove();
                    at = 0;
                }
                return count;
            }
        };
    }
}
