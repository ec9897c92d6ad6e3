package dev.colonnade.internal.codec;

import dev.colonnade.internal.History;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one type's records into columns, by the present and former names of its fields. */
final class RecordDecoder {
    final RecordType<?> type;
    final History history;
    private final boolean dropUnknown;
    private final FieldTree root;
    private final ValueDecoder values;
    private final Columns<?> zeros;

    /** Parsed once and decoded for each use, so that no two rows share a list. */
    private final Map<String, SavedNode> defaults = new HashMap<>();

    RecordDecoder(RecordType<?> type, SaveSettings settings) {
        this.type = type;
        history = type.history();
        dropUnknown = settings.dropsUnknown();
        root = FieldTree.of(type);
        values = new ValueDecoder(settings, history);
        zeros = new Columns<>(type, 1);
    }

    void read(SavedNode node, Columns<?> columns, int row) {
        zeros.copyTo(0, columns, row, 1);
        record(root, node, columns, row);
    }

    private void record(FieldTree tree, SavedNode node, Columns<?> columns, int row) {
        Map<String, SavedNode> members = node.members();
        if (!dropUnknown) {
            for (SavedNode member : members.values()) {
                requireKnown(tree, member);
            }
        }
        for (FieldTree field : tree.children) {
            if (!field.saved) {
                continue;
            }
            SavedNode value = find(tree, field, node);
            if (value == null) {
                missing(field, node, columns, row);
            } else if (!field(field, value, columns, row) && history.hasDefault(field.path)) {
                missing(field, node, columns, row);
            }
        }
    }

    private void requireKnown(FieldTree tree, SavedNode member) {
        if (tree.child(member.name()) != null) {
            return;
        }
        List<String> known = new ArrayList<>();
        for (FieldTree field : tree.children) {
            if (history.formerNames(field.path).contains(member.name())) {
                return;
            }
            known.add(field.name);
        }
        throw ValueDecoder.unknown(member, type.name() + " field", member.name(), known);
    }

    private @Nullable SavedNode find(FieldTree tree, FieldTree field, SavedNode node) {
        SavedNode found = node.find(field.name);
        for (String former : history.formerNames(field.path)) {
            SavedNode old = tree.child(former) == null ? node.find(former) : null;
            if (old != null && found != null && old != found) {
                throw old.fault("This and \"" + found.name() + "\" both stand for " + label(field) + ". Keep one.");
            }
            found = old == null ? found : old;
        }
        return found;
    }

    private void missing(FieldTree field, SavedNode owner, Columns<?> columns, int row) {
        String text = history.defaultText(field.path);
        if (text != null) {
            SavedNode value = defaults.computeIfAbsent(field.path, path -> parseDefault(field, text));
            if (!field(field, value, columns, row)) {
                throw value.expected("a constant of the enum");
            }
        } else if (!history.hasDefault(field.path)) {
            if (field.column >= 0) {
                throw owner.fault(
                        "The field " + label(field) + " is missing. Give it a @Default, or add it in a migration.");
            }
            record(field, owner.absent(field.name, SavedNode.Kind.OBJECT), columns, row);
        }
    }

    private SavedNode parseDefault(FieldTree field, String text) {
        String name = "The @Default of " + label(field);
        SavedNode verbatim = new SavedNode(new Origin(name), null, null, 0, 1, SavedNode.Kind.STRING, text);
        if (field.column >= 0 && type.columnTypes()[field.column].isText()) {
            return verbatim;
        }
        try {
            return JsonInput.parse(name, text);
        } catch (Origin.Fault notJson) {
            return verbatim;
        }
    }

    /** Returns false if the value was dropped. */
    private boolean field(FieldTree field, SavedNode node, Columns<?> columns, int row) {
        if (field.column < 0) {
            record(field, node, columns, row);
            return true;
        }
        return type.columnTypes()[field.column].read(node, columns.array(field.column), row, values);
    }

    private String label(FieldTree field) {
        return type.name() + "." + field.path;
    }
}
