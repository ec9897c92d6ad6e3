package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.json.JsonCursor;

/** A class that needs a codec and has none. Only null can be saved or loaded in its place. */
final class MissingForm extends Form {
    MissingForm(ValueType type) {
        super(type);
    }

    @Override
    void writeValue(Object value, FormSink out) {
        throw new ColonnadeException(advice());
    }

    @Override
    Object readValue(JsonCursor in) {
        throw in.fault(advice());
    }

    private String advice() {
        return name() + " has no codec. Give the builder codec(" + name()
                + ".class, ...), or mark the field @Transient.";
    }

    @Override
    int format() {
        return 1;
    }
}
