package dev.colonnade.internal.part;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataStreamer;
import dev.colonnade.internal.codec.FormSurvey;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Collects what each part gives to a save, and then writes it in the format's order. Arrays are streamed. */
public final class SaveOutput {
    private static final JsonOutput.Key ID = new JsonOutput.Key("id");
    private static final JsonOutput.Key COMPONENTS = new JsonOutput.Key("components");

    private final DataStreamer data;
    private final SaveSettings settings;
    private final Map<String, JsonOutput.Streamed> sections = new LinkedHashMap<>();
    private final Map<String, Map<String, Object>> systems = new TreeMap<>();
    private final Map<String, Object> calls = new TreeMap<>();
    private final List<EntityKeys> entityKeys = new ArrayList<>();
    private final Runnable lastCheck;
    private int format;

    /** Makes a save that runs a last check before its closing bracket, so that one which fails is never whole. */
    public SaveOutput(Catalog catalog, SaveSettings settings, Runnable lastCheck) {
        this.lastCheck = lastCheck;
        this.settings = settings;
        data = new DataStreamer(catalog, settings);
        FormSurvey survey = new FormSurvey(catalog.savedRecords(), settings);
        survey.requireCodecs();
        format = survey.format();
        member("systems", systems);
    }

    public DataStreamer data() {
        return data;
    }

    public SaveSettings settings() {
        return settings;
    }

    /** Says that the save holds something that formats before this one lack. */
    public void needsFormat(int least) {
        format = Math.max(format, least);
    }

    /** Adds a key with a {@link Plain} value. */
    public void member(String key, Object value) {
        Claims.add(sections, key, out -> out.member(key, value));
    }

    /** Adds a key with an array, whose elements are asked for when its turn comes. */
    public void array(String key, JsonOutput.Streamed elements) {
        Claims.add(sections, key, out -> {
            out.beginArray(key);
            elements.writeTo(out);
            out.endArray();
        });
    }

    /** Adds a key to a system's entry. Add only what differs from a new world, so that most systems can be renamed. */
    public void systemMember(SystemSpec system, String key, Object value) {
        Claims.add(systems.computeIfAbsent(system.name, name -> new LinkedHashMap<>()), key, value);
    }

    /** Returns the clock's counts of calls by phase, which are open until the save is written. */
    public Map<String, Object> calls() {
        return calls;
    }

    /** Adds keys to the entries of entities. */
    public void perEntity(EntityKeys keys) {
        entityKeys.add(keys);
    }

    /** Writes the entries of a table's entities, with every part's keys. */
    public void entities(EntityTable table, JsonOutput out) throws IOException {
        DataStreamer.RowWriter components = data.componentsOf(table);
        for (int row = 0; row < table.size(); row++) {
            entity(table, components, row, out);
        }
    }

    private void entity(EntityTable table, DataStreamer.RowWriter components, int row, JsonOutput out)
            throws IOException {
        out.beginObject();
        out.key(ID);
        out.entity(table.ids()[row]);
        out.key(COMPONENTS);
        components.write(row, out);
        for (int i = 0; i < entityKeys.size(); i++) {
            entityKeys.get(i).write(table, row, out);
        }
        out.endObject();
    }

    public void writeTo(JsonOutput out) throws IOException {
        out.beginObject();
        out.members(Header.of("save", format, settings));
        for (String key : SaveKeys.sorted(sections.keySet(), SaveKeys.WRITTEN)) {
            Objects.requireNonNull(sections.get(key)).writeTo(out);
        }
        lastCheck.run();
        out.endObject();
    }

    /** What a part keeps per entity. */
    public interface EntityKeys {
        void write(EntityTable table, int row, JsonOutput out) throws IOException;
    }
}
