package dev.colonnade;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A read-only look at any world by names, with no reflection. A system that takes it reads everything, so it waits for
 * every earlier writer.
 */
public interface Schema {
    /** A component, a resource or an event. */
    interface Type {
        /** Returns its name in the world. */
        String name();

        /** Returns its fields, with nested records flattened. */
        List<Field> fields();
    }

    /** One column of a type. */
    interface Field {
        /** Returns its name within the type, such as {@code "at.x"}. */
        String path();

        /** Returns its Java type with simple names, such as {@code "List<String>"}. */
        String typeName();

        /** Returns whether it is {@code @Transient}. */
        boolean isTransient();
    }

    /** The entities that have one exact set of components. */
    interface Table {
        /** Returns the archetype's name, or the component names joined by {@code +} if none declares it. */
        String name();

        /** Returns the names of its components. */
        List<String> components();

        /** Returns the number of rows. */
        int size();

        /** Returns the entity in a row. */
        Entity entity(int row);
    }

    /** Returns the components. */
    List<Type> components();

    /** Returns the resources. */
    List<Type> resources();

    /** Returns the events. */
    List<Type> events();

    /** Returns the tables, in the order in which systems visit them. */
    List<Table> tables();

    /** Returns whether the entity is alive. */
    boolean isAlive(Entity entity);

    /** Returns the table that holds a live entity. */
    Table tableOf(Entity entity);

    /**
     * Returns the names of a live entity's components, sorted. They are its table's, and the sparse ones that it holds.
     *
     * <pre>{@code
     * boolean burns = world.schema().componentsOf(ship).contains("Burning");
     * }</pre>
     */
    default List<String> componentsOf(Entity entity) {
        return tableOf(entity).components();
    }

    /** Returns one field of a live entity, by a name such as {@code "Position.x"}. */
    @Nullable
    Object value(Entity entity, String field);

    /** Returns one field of a resource, by a name such as {@code "Bounds.width"}. */
    @Nullable
    Object value(String field);
}
