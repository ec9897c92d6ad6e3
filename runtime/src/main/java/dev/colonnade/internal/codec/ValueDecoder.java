package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import java.util.Collection;

/** The rules of reading that flattened records and {@link Form}s share. */
final class ValueDecoder {
    private ValueDecoder() {}

    /** Words the error for a name that the world does not know. */
    static ColonnadeException unknown(SavedNode node, String what, String name, Collection<String> known) {
        return node.fault("The " + what + " " + SavedNode.quote(name) + " is unknown; known here are " + known
                + ". Use @Formerly or a migration if it was renamed, or dropUnknown(true) to drop it.");
    }

    /** Reads a field's {@code @Default}, in which a string goes without quotes. */
    static SavedNode parseDefault(String label, boolean isText, String text) {
        String name = "The @Default of " + label;
        SavedNode verbatim = new SavedNode(new Origin(name), null, null, 0, 1, SavedNode.Kind.STRING, text);
        if (isText) {
            return verbatim;
        }
        try {
            return JsonInput.parse(name, text);
        } catch (Origin.Fault notJson) {
            return verbatim;
        }
    }
}
