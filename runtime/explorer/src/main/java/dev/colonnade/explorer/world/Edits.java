package dev.colonnade.explorer.world;

import dev.colonnade.Entity;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.internal.Tooling;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes a world through its own API, so that indexes, listeners and a recording all hear of it. */
public final class Edits {
    private final WorldHandle live;
    private final Types types;

    public Edits(WorldHandle live, Types types) {
        this.live = live;
        this.types = types;
    }

    public void set(long id, Map<String, @Nullable String> texts) {
        long slot = live.slotOf(id);
        Map<Field, @Nullable Object> values = parse(texts, types::componentField);
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        Set<Integer> checked = new HashSet<>();
        for (Field field : values.keySet()) {
            if (!live.store.has(slot, field.type())) {
                throw Refusal.notNow(
                        EntityText.format(id) + " has no " + field.owner().name() + ".");
            }
            // The world checks this too, but does not say which field it was.
            if (checked.add(field.type())) {
                construct(live.store.columnsAt(slot, field.type()).copyOf(EntityIndex.row(slot), 1), values);
            }
            data.put(field.name(), values.get(field));
        }
        live.world.entity(Entity.of(id)).setData(data);
    }

    public void setResource(Map<String, @Nullable String> texts) {
        Map<Field, @Nullable Object> values = parse(texts, types::resourceField);
        int[] resources =
                values.keySet().stream().mapToInt(Field::type).distinct().toArray();
        if (resources.length != 1) {
            throw Refusal.bad("Give the fields of one resource, or name an entity.");
        }
        write(live.store.resources()[resources[0]].copyOf(0, 1), values);
    }

    public void add(long id, String name, Map<String, @Nullable String> texts) {
        int component = types.component(name);
        if (live.store.has(live.slotOf(id), component)) {
            throw Refusal.notNow(EntityText.format(id) + " has a " + name + " already.");
        }
        Map<Field, @Nullable Object> values = parse(texts, types::componentField);
        for (Field field : values.keySet()) {
            if (field.type() != component) {
                throw Refusal.atField(field.name(), field.name() + " is not a field of " + name + ".");
            }
        }
        add(id, new Columns<>(types.components().get(component), 1), values);
        live.world.update();
    }

    public void remove(long id, String name) {
        int component = types.component(name);
        if (!live.store.has(live.slotOf(id), component)) {
            throw Refusal.notNow(EntityText.format(id) + " has no " + name + ".");
        }
        live.world
                .entity(Entity.of(id))
                .remove(types.components().get(component).javaClass());
        live.world.update();
    }

    public void despawn(long id) {
        live.slotOf(id);
        live.world.despawn(Entity.of(id));
        live.world.update();
    }

    private <R> void write(Columns<R> row, Map<Field, @Nullable Object> values) {
        Tooling.writeResource(live.world, row.type(), construct(row, values));
    }

    private <C> void add(long id, Columns<C> row, Map<Field, @Nullable Object> values) {
        live.world.entity(Entity.of(id)).add(row.type().javaClass(), construct(row, values));
    }

    private Map<Field, @Nullable Object> parse(Map<String, @Nullable String> texts, Function<String, Field> fields) {
        Map<Field, @Nullable Object> values = new LinkedHashMap<>();
        texts.forEach((name, text) -> {
            try {
                Field field = fields.apply(name);
                Object value = ValueParser.parse(field, text);
                field.visitEntities(value, this::requireAlive);
                values.put(field, value);
            } catch (Refusal refusal) {
                throw Refusal.atField(name, Refusal.reason(refusal));
            }
        });
        return values;
    }

    private void requireAlive(long id) {
        if (!live.isAlive(id)) {
            throw Refusal.bad(EntityText.format(id) + " is not alive.");
        }
    }

    /** Writes a record's share of the values to a row of its own, and passes that through its constructor. */
    private static <R> R construct(Columns<R> row, Map<Field, @Nullable Object> values) {
        List<Field> own = values.keySet().stream()
                .filter(field -> field.owner() == row.type())
                .toList();
        own.forEach(field -> row.setCell(field.index(), 0, values.get(field)));
        try {
            return row.typed().get(0);
        } catch (RuntimeException | AssertionError e) {
            String message = "The constructor of " + row.type().name() + " refused it: "
                    + Objects.requireNonNullElse(e.getMessage(), e.toString());
            throw own.size() == 1 ? Refusal.atField(own.get(0).name(), message) : Refusal.bad(message);
        }
    }
}
