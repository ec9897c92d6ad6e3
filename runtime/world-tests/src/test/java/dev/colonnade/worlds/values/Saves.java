package dev.colonnade.worlds.values;

import dev.colonnade.EcsWorld;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Saves and prefabs as text. */
final class Saves {
    private Saves() {}

    static String text(EcsWorld world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toString(StandardCharsets.UTF_8);
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns a prefab of components that are written with single quotes. */
    static String prefab(String components) {
        return json("{'colonnade': 'prefab', 'format': 2, 'version': 0, 'components': {" + components + "}}");
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
