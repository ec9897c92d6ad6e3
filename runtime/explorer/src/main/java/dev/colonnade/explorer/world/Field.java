package dev.colonnade.explorer.world;

import dev.colonnade.Entity;
import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.codec.ObjectValues;
import dev.colonnade.internal.codec.SaveSettings;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A field of a component, a resource or an event, in any world of one class.
 *
 * @param type the record's index among the components or the resources
 * @param index the field's index in the record
 */
public record Field(RecordType<?> owner, int type, int index, boolean ofResource, SaveSettings settings) {
    /** Returns its name, such as {@code Position.at.x}. */
    public String name() {
        return owner.label(index);
    }

    public FieldType declared() {
        return owner.field(index);
    }

    public Kind kind() {
        return Kind.of(declared());
    }

    public boolean isNullable() {
        return declared().kind() == FieldKind.OBJECT;
    }

    /** Returns whether its cells are strings or other objects, rather than primitives or enum constants. */
    public boolean holdsObjects() {
        return isNullable() && kind() != Kind.ENUM;
    }

    /** Returns the constants of an enum, and none for any other type. */
    public List<Enum<?>> constants() {
        ValueType declared = declared().valueType();
        List<Enum<?>> constants = declared == null ? null : declared.constants();
        return constants == null ? List.of() : constants;
    }

    /** Returns the words that an enum or a boolean can be, by their numbers. */
    public List<String> words() {
        return kind() == Kind.BOOLEAN
                ? List.of("false", "true")
                : constants().stream().map(Enum::name).toList();
    }

    /** Tells of each entity that one of its values refers to. The value must have a saved form. */
    public void visitEntities(@Nullable Object value, LongConsumer visitor) {
        LongStream.Builder ids = LongStream.builder();
        ObjectValues objects = objects();
        if (value instanceof Entity entity) {
            ids.add(entity.id());
        } else if (objects != null) {
            objects.visitEntities(value, ids);
        }
        ids.build().filter(id -> id != 0).forEach(visitor);
    }

    /** Returns null unless it holds objects that are saved. */
    public @Nullable ObjectValues objects() {
        return kind() == Kind.JSON && !declared().isTransient() ? new ObjectValues(settings, owner, index) : null;
    }
}
