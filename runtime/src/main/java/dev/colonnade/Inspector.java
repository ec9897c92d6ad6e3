package dev.colonnade;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints a world as text. Call it with {@code world.schema()}, or from a system that takes a {@link Schema}:
 *
 * <pre>{@code
 * @System void inspect(Schema schema) { inspector.printTables(schema); }
 * }</pre>
 */
public final class Inspector {
    private final Appendable out;

    /** Makes an inspector that prints to {@code out}, such as {@code System.out} or a {@code StringBuilder}. */
    public Inspector(Appendable out) {
        this.out = out;
    }

    /** Prints each table with its row count and components, then the resources. */
    public void printTables(Schema schema) {
        StringBuilder text = new StringBuilder();
        int total = 0;
        for (Schema.Table table : schema.tables()) {
            total += table.size();
            text.append("  ").append(table.name()).append(": ").append(table.size());
            text.append(' ').append(table.components()).append('\n');
        }
        for (Schema.Type resource : schema.resources()) {
            append(text, resource, schema::value);
        }
        print("Entities: " + total + "\n" + text);
    }

    /** Prints one entity's table and every field of its components, or that it is not alive. */
    public void printEntity(Schema schema, Entity entity) {
        if (!schema.isAlive(entity)) {
            print(entity + " is not alive\n");
            return;
        }
        Schema.Table table = schema.tableOf(entity);
        List<String> held = schema.componentsOf(entity);
        StringBuilder text = new StringBuilder(entity + " in " + table.name() + "\n");
        for (Schema.Type component : schema.components()) {
            if (held.contains(component.name())) {
                append(text, component, field -> schema.value(entity, field));
            }
        }
        print(text);
    }

    private static void append(StringBuilder text, Schema.Type type, Function<String, @Nullable Object> values) {
        text.append("  ").append(type.name());
        for (Schema.Field field : type.fields()) {
            text.append(' ').append(field.path()).append('=').append(values.apply(type.name() + "." + field.path()));
        }
        text.append('\n');
    }

    private void print(CharSequence text) {
        try {
            out.append(text);
        } catch (IOException e) {
            throw new ColonnadeException("The inspector could not print: " + e.getMessage(), e);
        }
    }
}
