package dev.colonnade.internal.json;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Copies a value from a file as compact text, in which each part is as many lines down as it was. */
final class ValueCopier {
    private static final int PAGE_BYTES = 8192;

    private final JsonInput in;
    private final JsonOutput out;
    private final boolean refusesRepeats;
    private int line;

    private ValueCopier(JsonInput in, JsonOutput out, boolean refusesRepeats) {
        this.in = in;
        this.refusesRepeats = refusesRepeats;
        this.out = out;
        line = in.line();
    }

    static void copy(JsonInput in, OutputStream target) throws IOException {
        JsonOutput out = new JsonOutput(target, 0);
        // Repeated keys are found when the copy is read.
        new ValueCopier(in, out, false).value();
        out.flush();
    }

    private void value() throws IOException {
        for (; line < in.line(); line++) {
            out.endLine();
        }
        switch (in.kind()) {
            case OBJECT -> {
                if (refusesRepeats) {
                    in.beginObject();
                } else {
                    in.beginMap();
                }
                out.beginObject();
                for (String key = in.nextKey(); key != null; key = in.nextKey()) {
                    out.key(key);
                    value();
                }
                out.endObject();
            }
            case ARRAY -> {
                out.beginArray();
                while (in.nextItem()) {
                    value();
                }
                out.endArray();
            }
            case STRING -> out.string(in.asString());
            default -> out.word(in.text());
        }
    }

    /** Cuts arrays into pages, with buffers that serve them all. */
    static final class Pager {
        private final ByteArrayOutputStream page = new ByteArrayOutputStream();
        private @Nullable JsonOutput output;

        /** Gives an array the present element and all after it, as pages of text. */
        void copyRest(JsonInput in, SavedNode array) {
            try {
                JsonOutput out = output == null ? new JsonOutput(page, 0) : output;
                output = out;
                boolean more = true;
                while (more) {
                    int line = in.line();
                    ValueCopier copier = new ValueCopier(in, out, true);
                    int count = 0;
                    out.beginArray();
                    for (; more && page.size() < PAGE_BYTES; more = in.nextItem()) {
                        copier.value();
                        count++;
                    }
                    out.endArray();
                    out.flush();
                    array.elements().appendPage(array, page.toByteArray(), line, count);
                    page.reset();
                }
            } catch (IOException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
