package dev.colonnade.internal.json;

import java.io.IOException;
import java.io.OutputStream;

/** Copies a value from a file as compact text, in which each part is as many lines down as it was. */
final class ValueCopier {
    private final JsonInput in;
    private final JsonOutput out;
    private int line;

    private ValueCopier(JsonInput in, JsonOutput out) {
        this.in = in;
        this.out = out;
        line = in.line();
    }

    static void copy(JsonInput in, OutputStream target) throws IOException {
        JsonOutput out = new JsonOutput(target, 0);
        new ValueCopier(in, out).value();
        out.flush();
    }

    private void value() throws IOException {
        for (; line < in.line(); line++) {
            out.endLine();
        }
        switch (in.kind()) {
            case OBJECT -> {
                // Repeated keys are found when the copy is read.
                in.beginMap();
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
}
