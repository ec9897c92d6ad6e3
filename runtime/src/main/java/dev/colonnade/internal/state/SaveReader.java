package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.json.Interrupts;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.SavedNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a save into a {@link WorldState}, holding one entity at a time and leaving the world alone.
 *
 * <p>The header decides how the rest is read, and an editor may have moved it. So the file is first read up to the
 * header's last key, which as written is on its fourth line, and then again from the start.
 */
public final class SaveReader {
    private SaveReader() {}

    public static WorldState read(WorldParts world, Path path) {
        String name = path.toString();
        boolean interrupted = Interrupts.setAside();
        try (SeekableByteChannel channel = Files.newByteChannel(path)) {
            InputStream stream = Channels.newInputStream(channel);
            if (!Files.isRegularFile(path) || !path.getFileSystem().equals(FileSystems.getDefault())) {
                return readOnce(world, name, stream);
            }
            int version = version(world, JsonInput.of(name, stream));
            channel.position(0);
            return readFile(world, JsonInput.of(name, stream), version);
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

    /** Reads a stream that cannot go back, by keeping its bytes up to the end of the header. */
    private static WorldState readOnce(WorldParts world, String name, InputStream stream) throws IOException {
        BufferedInputStream buffered = new BufferedInputStream(stream);
        buffered.mark(Integer.MAX_VALUE);
        int version = version(world, JsonInput.of(name, buffered));
        buffered.reset();
        buffered.mark(0);
        return readFile(world, JsonInput.of(name, buffered), version);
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
}
