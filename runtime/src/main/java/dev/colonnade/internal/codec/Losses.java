package dev.colonnade.internal.codec;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a form, or any form inside it, leaves out of a value, and whether it can refer to an entity. */
final class Losses {
    final boolean byTransient;
    final boolean byCodec;

    /** Whether an entity may stand somewhere in a value. */
    final boolean mayHoldEntity;

    Losses(Form form) {
        List<Form> all = new ArrayList<>(Arrays.asList(form));
        Set<Form> seen = new HashSet<>(all);
        boolean anyTransient = false;
        boolean anyCodec = false;
        boolean anyEntity = false;
        for (int i = 0; i < all.size(); i++) {
            anyTransient |= all.get(i) instanceof RecordForm record && record.hasTransient();
            anyCodec |= all.get(i) instanceof CodecForm;
            anyEntity |= all.get(i).type.rawClass() == Entity.class;
            for (Form part : all.get(i).parts()) {
                if (seen.add(part)) {
                    all.add(part);
                }
            }
        }
        byTransient = anyTransient;
        mayHoldEntity = anyEntity || anyCodec;
        // Two builders with one text are not equal, yet would be one key of an object.
        byCodec = anyCodec || form.type.rawClass() == StringBuilder.class;
    }
}
