package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.json.HeldBytes;
import dev.colonnade.internal.json.Interrupts;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a save into a {@link WorldState}, and leaves the world alone.
 *
 * <p>The header decides how the rest is read, and an editor may have moved it. So the file is first read up to the
 * header's last key, which as written is on its fourth line, and then again from the start.
 */
public final class SaveReader {
    /** How much of a stream is searched for the header, if only its errors depend on it. */
    private static final long SEARCHED_BYTES = 1 << 20;

    private SaveReader() {}

    public static WorldState read(WorldParts world, Path path) {
        BackgroundSaves.await(path);
        boolean interrupted = Interrupts.setAside();
        try {
            return Files.isRegularFile(path) ? readTwice(world, path) : readPipe(world, path);
        } catch (IOException e) {
            throw AtomicFile.failure("load", path, e);
        } finally {
            Interrupts.putBack(interrupted);
        }
    }

    public static WorldState read(WorldParts world, InputStream stream) {
        try {
            return readOnce(world, "The save", stream);
        } catch (IOException e) {
            throw new ColonnadeException("Cannot load from the stream: " + e, e);
        }
    }

    private static WorldState readTwice(WorldParts world, Path path) throws IOException {
        String name = path.toString();
        if (path.getFileSystem().equals(FileSystems.getDefault())) {
            // One channel, since another save may replace the file meanwhile.
            try (SeekableByteChannel channel = Files.newByteChannel(path)) {
                InputStream stream = Channels.newInputStream(channel);
                int version = version(world, JsonInput.of(name, stream));
                channel.position(0);
                return readFile(world, JsonInput.of(name, stream), version);
            }
        }
        // Not a channel, for which a zip file system unpacks the whole entry into memory.
        try (InputStream first = Files.newInputStream(path);
                InputStream second = Files.newInputStream(path)) {
            int version = version(world, JsonInput.of(name, first));
            return readFile(world, JsonInput.of(name, second), version);
        }
    }

    private static WorldState readPipe(WorldParts world, Path path) throws IOException {
        try (InputStream stream = Files.newInputStream(path)) {
            return readOnce(world, path.toString(), stream);
        }
    }

    /**
     * Reads a stream that cannot go back, by keeping its bytes up to the end of the header. A world without migrations
     * reads only version 0, so it need not keep a large save to learn that. The header is checked again at the end.
     */
    private static WorldState readOnce(WorldParts world, String name, InputStream stream) throws IOException {
        Rewindable bytes = new Rewindable(stream, world.settings().version() == 0 ? SEARCHED_BYTES : Long.MAX_VALUE);
        JsonInput search = JsonInput.of(name, bytes);
        int version = 0;
        try {
            version = version(world, search);
        } catch (ColonnadeException e) {
            if (!bytes.gaveUp) {
                throw e;
            }
        }
        bytes.rewind();
        return readFile(world, JsonInput.of(name, bytes), version);
    }

    private static int version(WorldParts world, JsonInput in) {
        in.requireValue();
        SavedNode root = in.openObject(null, null);
        while (root.members().size() < Header.KEYS.size()) {
            String key = in.nextKey();
            if (key == null) {
                break;
            } else if (Header.KEYS.contains(key)) {
                root.adopt(in.tree(root, key, 0));
            } else {
                in.pass();
            }
        }
        return Header.check(root, "save", world.settings());
    }

    private static WorldState readFile(WorldParts world, JsonInput in, int version) {
        in.requireValue();
        WorldState state = world.read(in, in.openObject(null, null), version);
        in.requireEnd();
        return state;
    }

    /** A stream that goes back to its start once. Until then it ends early, rather than keep too much. */
    private static final class Rewindable extends InputStream {
        private final InputStream stream;
        private final long mostKept;
        private final HeldBytes kept = new HeldBytes();
        private final InputStream again = kept.drain();
        private boolean rewound;
        boolean gaveUp;

        Rewindable(InputStream stream, long mostKept) {
            this.stream = stream;
            this.mostKept = mostKept;
        }

        void rewind() {
            rewound = true;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int from, int most) throws IOException {
            if (rewound) {
                int count = again.read(target, from, most);
                return count < 0 ? stream.read(target, from, most) : count;
            }
            gaveUp = kept.written() > mostKept;
            int count = gaveUp ? -1 : stream.read(target, from, most);
            kept.write(target, from, Math.max(count, 0));
            return count;
        }
    }
}
