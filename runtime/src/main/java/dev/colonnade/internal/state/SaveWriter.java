package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.part.SaveOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes a save to a file or a stream. */
public final class SaveWriter {
    /** The save's keys and their members get a line each, so that a diff shows one entity per line. */
    private static final int LINED_DEPTH = 2;

    private SaveWriter() {}

    public static void save(WorldParts world, Path path) {
        BackgroundSaves.await(path);
        SaveOutput save = world.write();
        try {
            AtomicFile.write(path, stream -> write(save, stream));
        } catch (IOException e) {
            throw AtomicFile.failure("save to", path, e);
        }
    }

    public static void save(WorldParts world, OutputStream stream) {
        try {
            write(world.write(), stream);
        } catch (IOException e) {
            throw new ColonnadeException("Cannot save to the stream: " + e, e);
        }
    }

    private static void write(SaveOutput save, OutputStream stream) throws IOException {
        JsonOutput out = new JsonOutput(stream, LINED_DEPTH);
        save.writeTo(out);
        out.endLine();
        out.flush();
    }
}
