package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.SystemSpec;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is watched: a field, or an entity's life and set of components.
 *
 * @param entity 0 for a resource
 * @param field null for the entity as a whole
 */
public record Subject(long entity, @Nullable Field field) {
    static final String NOT_LOGGED =
            "The history does not log transient fields. A step forward from the present is traced as the game runs it.";

    @Nullable
    String textIn(WorldHandle world) {
        Cell cell = field == null ? null : world.find(field, entity);
        if (cell != null) {
            return cell.text();
        }
        List<String> components = world.componentsOf(entity);
        if (components == null) {
            return "(not alive)";
        }
        return field != null
                ? "(no " + field.owner().name() + ")"
                : components.isEmpty() ? "(no components)" : String.join(", ", components);
    }

    /** Returns NaN where it has no number. */
    double numberIn(WorldHandle world) {
        Cell cell = field == null ? null : world.find(field, entity);
        return cell == null ? Double.NaN : cell.number();
    }

    boolean isTransient() {
        return field != null && field.declared().isTransient();
    }

    /** Refuses a subject whose changes a replay does not repeat. */
    public void requireLogged() {
        if (isTransient()) {
            throw Refusal.notNow(NOT_LOGGED);
        }
    }

    boolean isNumeric() {
        return field != null && (field.kind().isNumber() || field.kind() == Kind.BOOLEAN);
    }

    /** Returns whether a system's contract lets it change the subject. */
    boolean isDeclaredBy(SystemSpec system) {
        return field == null
                ? system.changes.length > 0
                : Arrays.asList(system.writes).contains(field.owner().name());
    }

    /** Returns whether adding or removing a component changes the subject. */
    boolean dependsOn(int component) {
        return field == null || field.type() == component;
    }
}
