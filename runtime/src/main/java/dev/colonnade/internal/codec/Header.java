package dev.colonnade.internal.codec;

import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.json.SavedNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The three keys that begin a save, a prefab and a log. */
public final class Header {
    public static final List<String> KEYS =
            Collections.unmodifiableList(Arrays.asList("colonnade", "format", "version"));

    /** The latest format. A save or a prefab states the first one that can hold it, so that more releases read it. */
    public static final int FORMAT = 2;

    private Header() {}

    public static Map<String, Object> of(String kind, int format, SaveSettings settings) {
        Map<String, Object> header = Plain.object("colonnade", kind);
        header.put("format", format);
        header.put("version", settings.version());
        return header;
    }

    /** Refuses data that this world cannot read, and returns its version. */
    public static int check(SavedNode root, String kind, SaveSettings settings) {
        if (!root.has("colonnade")) {
            throw root.fault("This is not a Colonnade " + kind + ": the key \"colonnade\" is missing.");
        }
        SavedNode found = root.get("colonnade");
        if (!found.asString().equals(kind)) {
            throw found.expected("a Colonnade \"" + kind + "\"");
        }
        SavedNode format = root.get("format");
        if (format.whole(1, Long.MAX_VALUE) > FORMAT) {
            throw format.fault("Format " + format.asLong() + " is newer than format " + FORMAT
                    + ", which this Colonnade reads. Use a later release.");
        }
        SavedNode version = root.get("version");
        if (version.whole(0, Integer.MAX_VALUE) > settings.version()) {
            throw version.fault("Version " + version.asInt() + " is newer than this world's, which its migrations make "
                    + settings.version() + ".");
        }
        return version.asInt();
    }
}
