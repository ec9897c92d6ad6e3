package dev.colonnade.internal.codec;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Migration;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a builder says about saving and loading. A world keeps a copy. */
public final class SaveSettings {
    private static final int DEFAULT_ENTITY_LIMIT = 50_000_000;

    final Map<Class<?>, Codec<?>> codecs = new HashMap<>();

    /** By the version that each leads to. */
    final TreeMap<Integer, Migration> migrations = new TreeMap<>();

    private final Map<Class<?>, Object> values = new HashMap<>();

    /** Filled on first use, and only in a world's copy, whose settings no longer change. */
    private final Map<RecordType<?>, @Nullable Form[]> forms = new HashMap<>();

    private boolean dropsUnknown;
    private int entityLimit = DEFAULT_ENTITY_LIMIT;

    public SaveSettings copy() {
        SaveSettings copy = new SaveSettings();
        copy.codecs.putAll(codecs);
        copy.migrations.putAll(migrations);
        copy.values.putAll(values);
        copy.dropsUnknown = dropsUnknown;
        copy.entityLimit = entityLimit;
        return copy;
    }

    public void addCodec(Class<?> type, Codec<?> codec) {
        if (Require.value(type, "The class").isPrimitive()) {
            throw new ColonnadeException(
                    "A field of type " + type + " cannot have a codec. Use a migration to convert it.");
        }
        codecs.put(type, Require.value(codec, "The codec"));
    }

    /** Returns the form of an object column that is not transient. A save may ask from a thread of its own. */
    synchronized Form form(RecordType<?> record, int field) {
        @Nullable Form[] columns = forms.get(record);
        if (columns == null) {
            columns = FormResolver.columns(record, codecs, dropsUnknown);
            forms.put(record, columns);
        }
        return Objects.requireNonNull(columns[field]);
    }

    public void addMigration(int version, Migration migration) {
        if (version < 1 || migrations.containsKey(version)) {
            throw new ColonnadeException(
                    "Each migration needs a version of its own, from 1 up, but got " + version + ".");
        }
        migrations.put(version, Require.value(migration, "The migration"));
    }

    /** Returns the version of the game's data, which its latest migration sets. */
    public int version() {
        return migrations.isEmpty() ? 0 : migrations.lastKey();
    }

    /** Returns the builder's resources and scratches, by class. A resource that a save lacks is taken from here. */
    public Map<Class<?>, Object> values() {
        return values;
    }

    public boolean dropsUnknown() {
        return dropsUnknown;
    }

    public void setDropsUnknown(boolean drop) {
        dropsUnknown = drop;
    }

    public int entityLimit() {
        return entityLimit;
    }

    public void setEntityLimit(int entities) {
        if (entities < 0) {
            throw new ColonnadeException("entityLimit must be 0 or more, but is " + entities + ".");
        }
        entityLimit = entities;
    }
}
