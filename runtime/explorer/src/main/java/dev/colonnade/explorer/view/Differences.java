package dev.colonnade.explorer.view;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Numbers;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueText;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.json.EntityText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Compares two worlds of one class: the entities by id, then the resources, then the rest. Transient fields do not count. */
public final class Differences {
    private static final int MAX_LISTED = 200;

    /** A null entity stands for a resource, a system or the clock. */
    public record Difference(
            @Nullable String entity,
            String field,
            @Nullable String a,
            @Nullable String b) {}

    private final WorldHandle a;
    private final WorldHandle b;
    private final Types types;
    private final List<List<Field>> fields = new ArrayList<>();
    private final List<Difference> listed = new ArrayList<>();
    private long total;
    private @Nullable String note;

    public Differences(WorldHandle a, WorldHandle b, Types types) {
        this.a = a;
        this.b = b;
        this.types = types;
        for (int component = 0; component < types.components().size(); component++) {
            fields.add(types.fields(types.components(), component));
        }
        LongStream.concat(idsOf(a), idsOf(b).filter(id -> !a.isAlive(id)))
                .map(Numbers::idOrder)
                .sorted()
                .forEach(order -> compareEntity(Numbers.idOrder(order)));
        compareRest();
        if (total == 0 && checksumsDiffer()) {
            note =
                    "No entity or resource differs, but the checksums do. So the order of rows or children differs, or else the"
                            + " free ids, queued changes, unread events, change marks or counts of calls.";
        }
    }

    /** Returns the first differences. */
    public List<Difference> listed() {
        return listed;
    }

    public long total() {
        return total;
    }

    /** Returns what else differs, or null. */
    public @Nullable String note() {
        return note;
    }

    private static LongStream idsOf(WorldHandle world) {
        return Arrays.stream(world.store.tables().ordered())
                .flatMapToLong(table -> Arrays.stream(table.ids(), 0, table.size()));
    }

    private void compareEntity(long id) {
        if (!a.isAlive(id) || !b.isAlive(id)) {
            add(id, "entity", () -> a.isAlive(id) ? "alive" : "not alive", () -> b.isAlive(id) ? "alive" : "not alive");
            return;
        }
        int[] inA = a.store.componentsAt(a.slotOf(id));
        int[] inB = b.store.componentsAt(b.slotOf(id));
        int[] either = Arrays.equals(inA, inB)
                ? inA
                : IntStream.concat(Arrays.stream(inA), Arrays.stream(inB))
                        .distinct()
                        .sorted()
                        .toArray();
        for (int component : either) {
            boolean aHas = a.store.has(a.slotOf(id), component);
            if (aHas != b.store.has(b.slotOf(id), component)) {
                add(
                        id,
                        types.components().nameOf(component),
                        () -> aHas ? "present" : "absent",
                        () -> aHas ? "absent" : "present");
            } else {
                fields.get(component).forEach(field -> compareField(field, id));
            }
        }
        if (a.forest().parent(id) != b.forest().parent(id)) {
            add(
                    id,
                    "parent",
                    () -> EntityText.format(a.forest().parent(id)),
                    () -> EntityText.format(b.forest().parent(id)));
        }
    }

    private void compareField(Field field, long id) {
        Cell inA = Objects.requireNonNull(a.find(field, id));
        Cell inB = Objects.requireNonNull(b.find(field, id));
        int column = field.index();
        if (!field.declared().isTransient()
                && !inA.columns()
                        .typeOf(column)
                        .same(
                                inA.columns().array(column),
                                inA.row(),
                                inB.columns().array(column),
                                inB.row())
                && !ValueText.same(field, inA.value(), inB.value())) {
            add(id, field.name(), inA::text, inB::text);
        }
    }

    private void compareRest() {
        for (int resource = 0; resource < types.resources().size(); resource++) {
            types.fields(types.resources(), resource).forEach(field -> compareField(field, 0));
        }
        for (SystemSpec system : a.engine.features().systems()) {
            compare(system.name, world -> world.engine.systems()[system.index].isSwitchedOn() ? "on" : "off");
        }
        compare("tick", WorldHandle::tick);
        compare("elapsed", world -> world.engine.clock().elapsed());
        compare("seed", world -> world.engine.seed());
    }

    private void compare(String name, Function<WorldHandle, Object> value) {
        if (!value.apply(a).equals(value.apply(b))) {
            add(0, name, value.apply(a)::toString, value.apply(b)::toString);
        }
    }

    private void add(long id, String field, Supplier<@Nullable String> inA, Supplier<@Nullable String> inB) {
        if (total++ < MAX_LISTED) {
            listed.add(new Difference(
                    id == 0 ? null : EntityText.format(id), field, ValueText.cut(inA.get()), ValueText.cut(inB.get())));
        }
    }

    private boolean checksumsDiffer() {
        try {
            return a.parts.checksum() != b.parts.checksum();
        } catch (ColonnadeException e) {
            // A world with a field that cannot be saved has no checksum, and its fields have been compared.
            return false;
        }
    }
}
