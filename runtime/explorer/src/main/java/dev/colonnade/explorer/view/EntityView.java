package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One entity's components, and its place in the hierarchy. */
public final class EntityView {
    private static final int MAX_CHILDREN = 100;
    private static final int MAX_ANCESTORS = 100;

    private EntityView() {}

    public static Object of(WorldHandle world, Types types, long id, int childOffset) {
        Map<String, @Nullable Object> entity = Json.object("id", EntityText.format(id), "alive", world.isAlive(id));
        if (!world.isAlive(id)) {
            return entity;
        }
        long slot = world.slotOf(id);
        List<Object> components = Arrays.stream(world.store.componentsAt(slot))
                .boxed()
                .sorted(Comparator.comparing(types.components()::nameOf))
                .map(type -> RecordView.of(
                        types.fields(types.components(), type),
                        world.store.columnsAt(slot, type),
                        EntityIndex.row(slot)))
                .toList();
        Forest forest = world.forest();
        Deque<String> ancestors = new ArrayDeque<>();
        world.ancestorsOf(id).limit(MAX_ANCESTORS).forEach(above -> ancestors.addFirst(EntityText.format(above)));
        List<Object> children = childrenOf(forest, id)
                .skip(childOffset)
                .limit(MAX_CHILDREN)
                .mapToObj(child -> describeChild(world, child))
                .toList();
        entity.putAll(Json.object(
                "table", world.store.tableAt(slot).name(),
                "components", components,
                "ancestors", ancestors,
                "childCount", childrenOf(forest, id).count(),
                "children", children));
        return entity;
    }

    private static Object describeChild(WorldHandle world, long id) {
        return Json.object(
                "id", EntityText.format(id),
                "table",
                        world.isAlive(id)
                                ? world.store.tableAt(world.slotOf(id)).name()
                                : "spawn is queued",
                "childCount", childrenOf(world.forest(), id).count());
    }

    private static LongStream childrenOf(Forest forest, long id) {
        return LongStream.iterate(forest.firstChild(id), child -> child != 0, forest::nextSibling);
    }
}
