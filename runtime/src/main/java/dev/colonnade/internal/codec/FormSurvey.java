package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Goes through every form that a world's records can lead to, whether or not it holds such a value now. */
public final class FormSurvey {
    /** The fields that need each missing codec. */
    private final Map<Class<?>, Set<String>> missing = new LinkedHashMap<>();

    private int format = 1;

    public FormSurvey(Iterable<? extends RecordType<?>> records, SaveSettings settings) {
        for (RecordType<?> record : records) {
            for (int index = 0; index < record.fieldCount(); index++) {
                FieldType field = record.field(index);
                if (field.valueType() != null && !field.isTransient()) {
                    column(record.label(index), settings.form(record, index));
                }
            }
        }
    }

    /** Returns the first format of files that has all the forms. */
    public int format() {
        return format;
    }

    /** Refuses the world, with every class that lacks a codec. */
    public void requireCodecs() {
        if (missing.isEmpty()) {
            return;
        }
        StringBuilder message = new StringBuilder("Some fields have no saved form. Give the builder each codec below,"
                + " or mark the fields that need it @Transient.");
        missing.forEach((type, fields) -> message.append("\n  ")
                .append(type.getSimpleName())
                .append(" has no codec: codec(")
                .append(type.getSimpleName())
                .append(".class, ...) is needed by ")
                .append(String.join(", ", fields)));
        throw new ColonnadeException(message.toString());
    }

    private void column(String column, Form root) {
        Set<Form> seen = new HashSet<>();
        Deque<Use> uses = new ArrayDeque<>();
        uses.add(new Use(root, column));
        for (Use use = uses.poll(); use != null; use = uses.poll()) {
            Form form = use.form;
            format = Math.max(format, form.format());
            if (form instanceof MissingForm) {
                missing.computeIfAbsent(form.type.rawClass(), type -> new LinkedHashSet<>())
                        .add(use.field);
            } else if (form instanceof RecordForm record) {
                if (seen.add(form)) {
                    record.fields().forEach((label, part) -> uses.add(new Use(part, label + " in " + column)));
                }
            } else {
                // Every cycle passes through a record.
                for (Form part : form.parts()) {
                    uses.add(new Use(part, use.field));
                }
            }
        }
    }

    /** A form, and the field that has it. */
    private static final class Use {
        final Form form;
        final String field;

        Use(Form form, String field) {
            this.form = form;
            this.field = field;
        }
    }
}
