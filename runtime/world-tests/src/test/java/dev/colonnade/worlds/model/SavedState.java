package dev.colonnade.worlds.model;

import dev.colonnade.worlds.model.Realm.Label;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A save, with what a world that loads it must show. */
record SavedState(String json, Model model, long checksum) {
    static SavedState of(Trial trial) {
        return new SavedState(
                jsonOf(trial.world), trial.model.copy(SavedState::withoutTransients), trial.world.checksum());
    }

    static String jsonOf(RealmWorld world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toString(StandardCharsets.UTF_8);
    }

    static String backgroundJsonOf(RealmWorld world) {
        try {
            Path file = Files.createTempFile("realm", ".json");
            try {
                world.saveInBackground(file).join();
                return Files.readString(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Record withoutTransients(Record component) {
        return component instanceof Label label ? label.withWidth(0) : component;
    }

    InputStream open() {
        return new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8));
    }
}
