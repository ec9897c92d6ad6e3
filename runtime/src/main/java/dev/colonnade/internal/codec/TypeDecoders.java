package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The decoders of a world's components, resources or events, by present and former name. */
public final class TypeDecoders {
    private final String kind;
    private final boolean dropUnknown;
    private final List<RecordDecoder> decoders = new ArrayList<>();
    private final Map<String, Integer> byName = new HashMap<>();

    TypeDecoders(Registry<RecordType<?>> types, SaveSettings settings) {
        kind = types.kind();
        dropUnknown = settings.dropsUnknown();
        for (int i = 0; i < types.size(); i++) {
            decoders.add(new RecordDecoder(types.get(i), settings));
            byName.put(types.nameOf(i), i);
        }
        for (int i = 0; i < types.size(); i++) {
            for (String former : get(i).history.formerNames("")) {
                Integer other = types.find(former) < 0 ? byName.put(former, i) : null;
                if (other != null && other != i) {
                    throw new ColonnadeException(types.nameOf(other) + " and " + types.nameOf(i)
                            + " are both @Formerly(\"" + former + "\"). Keep one, and fill the other in a migration.");
                }
            }
        }
    }

    public void read(int type, SavedNode node, Columns<?> columns, int row) {
        get(type).read(node, columns, row);
    }

    private RecordDecoder get(int index) {
        return decoders.get(index);
    }

    /** Returns the index of the type that has or had a name, or -1. */
    public int find(String name) {
        return byName.getOrDefault(name, -1);
    }

    /** Returns the members of an object that is keyed by type, by index. */
    public SortedMap<Integer, SavedNode> resolve(SavedNode object) {
        SortedMap<Integer, SavedNode> resolved = new TreeMap<>();
        for (SavedNode member : object.members().values()) {
            int index = find(member.name());
            if (index < 0 && !dropUnknown) {
                List<String> known = new ArrayList<>();
                decoders.forEach(decoder -> known.add(decoder.type.name()));
                throw ValueDecoder.unknown(member, kind, member.name(), known);
            }
            SavedNode twin = index < 0 ? null : resolved.put(index, member);
            if (twin != null) {
                throw member.fault("This and \"" + twin.name() + "\" both stand for "
                        + get(index).type.name() + ". Keep one.");
            }
        }
        return resolved;
    }

    /** Reads each member of an object that is keyed by type into a row of its own. */
    public SortedMap<Integer, Columns<?>> rows(SavedNode object) {
        SortedMap<Integer, Columns<?>> rows = new TreeMap<>();
        resolve(object).forEach((index, node) -> {
            Columns<?> row = new Columns<>(get(index).type, 1);
            get(index).read(node, row, 0);
            rows.put(index, row);
        });
        return rows;
    }
}
