package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.schedule.CallJournal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Feeds a record's inputs to a world in place of its instance systems and hooks. */
class StandIn extends CallJournal {
    final LogInput input;

    /** The inputs of the running record that are not played yet, by system and run. */
    final Map<String, SavedNode> unplayed = new LinkedHashMap<>();

    /** What was wrong with an input, which the engine would blame on a system. */
    @Nullable
    ColonnadeException fault;

    private final Map<String, Integer> runs = new HashMap<>();

    /** The hook that failed, which alone is to run. */
    private @Nullable String failedHook;

    StandIn(LogInput input) {
        this.input = input;
    }

    /** Takes the inputs of the record that runs next. */
    final void expect(SavedNode record, String... keys) {
        unplayed.clear();
        runs.clear();
        failedHook = null;
        for (SavedNode entry : record.orEmpty("inputs", SavedNode.Kind.ARRAY).items()) {
            entry.allow(keys);
            if (unplayed.put(entry.get("by").asString() + " " + entry.get("run").asInt(), entry) != null) {
                throw entry.fault("This run of the system has two inputs.");
            }
        }
    }

    @Override
    public boolean beforeInstance(SystemSpec system) {
        return standIn(system.name);
    }

    @Override
    public boolean beforeHooks() {
        return standIn(Recorder.HOOKS);
    }

    @Override
    public boolean beforeHook(String name) {
        return failedHook == null || failedHook.equals(name);
    }

    /** Follows the running record's call, whose last input this is. */
    final void playCallbacks() {
        standIn(Recorder.CALLBACKS);
    }

    /** Returns whether the code itself is to run, as it is for the run that failed. */
    private boolean standIn(String by) {
        SavedNode entry = unplayed.remove(by + " " + (runs.merge(by, 1, Integer::sum) - 1));
        if (entry == null) {
            return false;
        }
        try {
            if (entry.has("failed") && entry.get("failed").asBoolean()) {
                failedHook = entry.has("hook") ? entry.get("hook").asString() : null;
                entry.orEmpty("before", SavedNode.Kind.ARRAY).items().forEach(input::apply);
                return true;
            }
            entry.get("records").items().forEach(input::apply);
            return false;
        } catch (ColonnadeException e) {
            fault = e;
            throw e;
        }
    }
}
