package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's columns, nested again as the user declared them. */
final class FieldTree {
    final String name;
    final String path;

    /** The index of the column, or -1 for a record. */
    final int column;

    final List<FieldTree> children = new ArrayList<>();

    /** Whether it is, or holds, a field that is not transient. */
    boolean saved;

    private FieldTree(String name, String path, int column) {
        this.name = name;
        this.path = path;
        this.column = column;
    }

    static FieldTree of(RecordType<?> type) {
        FieldTree root = new FieldTree(type.name(), "", -1);
        for (int column = 0; column < type.fieldCount(); column++) {
            root.add(type.field(column).path(), column, !type.field(column).isTransient());
        }
        return root;
    }

    @Nullable
    FieldTree child(String childName) {
        for (FieldTree child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }

    private void add(String rest, int index, boolean isSaved) {
        int dot = rest.indexOf('.');
        String first = dot < 0 ? rest : rest.substring(0, dot);
        FieldTree child = child(first);
        if (child == null) {
            child = new FieldTree(first, path.isEmpty() ? first : path + "." + first, dot < 0 ? index : -1);
            children.add(child);
        }
        saved |= isSaved;
        child.saved |= isSaved;
        if (dot >= 0) {
            child.add(rest.substring(dot + 1), index, isSaved);
        }
    }
}
