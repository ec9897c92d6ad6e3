package dev.colonnade.internal.part;

import dev.colonnade.Entity;
import dev.colonnade.ReplayException;
import dev.colonnade.Time;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Hands each of a log's records of input to the part that asked for its key, to do what was done from outside. */
public final class LogInput {
    private final DataReader data;
    private final Time time;
    private final Map<String, Consumer<SavedNode>> records = new LinkedHashMap<>();
    private final Map<String, Consumer<SavedNode>> values = new HashMap<>();

    public LogInput(DataReader data, Time time) {
        this.data = data;
        this.time = time;
    }

    public DataReader data() {
        return data;
    }

    /** Claims the records that have this key alone. The action is given its value. */
    public void on(String key, Consumer<SavedNode> action) {
        Claims.add(values, key, action);
    }

    /** Claims the records that have this key among others. The action is given the record. */
    public void onRecord(String key, Consumer<SavedNode> action) {
        Claims.add(records, key, action);
    }

    /** Applies any record that may also come from inside a phase. */
    public void apply(SavedNode record) {
        for (Map.Entry<String, Consumer<SavedNode>> claim : records.entrySet()) {
            if (record.has(claim.getKey())) {
                claim.getValue().accept(record);
                return;
            }
        }
        if (record.members().size() != 1) {
            throw record.fault("The keys " + record.keys() + " make no record that a log can have here.");
        }
        String key = record.keys().get(0);
        Consumer<SavedNode> action = values.get(key);
        if (action == null) {
            throw record.get(key).fault("A log can have no record " + SavedNode.quote(key) + " here.");
        }
        action.accept(record.get(key));
    }

    /** Refuses a spawn that would get another id than it did. */
    public void requireNext(SavedNode id, EntityIndex index) {
        requireId(id, index.nextId());
    }

    public void requireId(SavedNode id, long next) {
        if (id.asEntity().id() != next) {
            throw difference(id, "the spawn gets " + Entity.of(next) + " in place of " + id.asEntity() + ".");
        }
    }

    /** Words the error for a record that does not fit the world as it is now. */
    public ReplayException difference(SavedNode at, String how) {
        long tick = time.tick();
        return new ReplayException(
                at.origin.place(at.line, at.path()) + "The replay differs at tick " + tick + ": " + how, tick);
    }

    public ReplayException difference(SavedNode at, String how, Throwable cause) {
        ReplayException difference = difference(at, how);
        difference.initCause(cause);
        return difference;
    }
}
