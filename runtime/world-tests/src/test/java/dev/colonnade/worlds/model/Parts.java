package dev.colonnade.worlds.model;

import dev.colonnade.worlds.SparseVariant;
import java.lang.reflect.RecordComponent;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of archetypes, found by reflection, since a {@link SparseVariant} leaves some out. */
final class Parts {
    private Parts() {}

    static Set<Class<?>> typesOf(Class<? extends Record> archetype) {
        return Stream.of(archetype.getRecordComponents())
                .map(RecordComponent::getType)
                .collect(Collectors.toUnmodifiableSet());
    }

    static Record[] of(Record archetype) {
        return Stream.of(archetype.getClass().getRecordComponents())
                .map(part -> read(archetype, part))
                .toArray(Record[]::new);
    }

    private static Record read(Record archetype, RecordComponent part) {
        try {
            return (Record) part.getAccessor().invoke(archetype);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(part.toString(), e);
        }
    }
}
