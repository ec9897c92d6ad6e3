package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.ReplayException;

/** Does to a world what a log's record says was done to it from outside. */
final class LoggedInput {
    private final Engine engine;
    private final Store store;
    private final DataReader data;

    LoggedInput(Engine engine) {
        this.engine = engine;
        store = engine.store;
        data = new DataReader(engine, engine.saves.version());
    }

    ReplayException difference(SavedNode at, String how) {
        long tick = engine.clock.tick;
        return new ReplayException(
                at.origin.place(at.line, at.path()) + "The replay differs at tick " + tick + ": " + how, tick);
    }

    ReplayException difference(SavedNode at, String how, Throwable cause) {
        ReplayException difference = difference(at, how);
        difference.initCause(cause);
        return difference;
    }

    void create(SavedNode record) {
        record.allow("create", "components");
        requireNext(record.get("create"));
        DataReader.spawnNow(store, data.components.rows(record.get("components")));
    }

    /** Applies any record that may also come from inside a phase. */
    void apply(SavedNode record) {
        if (data.change(record, store.outside, this::reserve)) {
            return;
        }
        if (record.has("write")) {
            write(record);
        } else if (record.has("child")) {
            link(record);
        } else if (record.members().size() != 1) {
            throw record.fault("The keys " + record.keys() + " make no record that a log can have here.");
        } else {
            String key = record.keys().get(0);
            SavedNode value = record.get(key);
            switch (key) {
                case "set" ->
                    data.resources.rows(value).forEach((index, row) -> row.copyTo(0, store.resources[index], 0, 1));
                case "send" -> data.events.rows(value).forEach((index, row) -> send(engine.events[index], row));
                case "enable", "disable" -> turn(value, key.equals("enable"));
                case "changed" -> markChanged(value);
                default -> throw value.fault("A log can have no record " + SavedNode.quote(key) + " here.");
            }
        }
    }

    private long reserve(SavedNode id) {
        requireNext(id);
        return store.index.reserve();
    }

    private void requireNext(SavedNode id) {
        long next = DataReader.nextId(store.index);
        if (id.asEntity().id() != next) {
            throw difference(id, "the spawn gets " + Entity.of(next) + " in place of " + id.asEntity() + ".");
        }
    }

    private void write(SavedNode record) {
        record.allow("write", "components");
        Entity entity = record.get("write").asEntity();
        long slot = store.index.locate(entity.id());
        data.components.rows(record.get("components")).forEach((component, row) -> {
            RecordColumns<?> columns = slot == 0 ? null : store.tableAt(slot).find(component);
            if (columns == null) {
                throw difference(record, entity + (slot == 0 ? " is not alive." : " has no " + row.type.name + "."));
            }
            row.copyTo(0, columns, EntityIndex.row(slot), 1);
            store.wrote(slot, component);
        });
    }

    private void link(SavedNode record) {
        record.allow("child", "parent");
        long child = current(record.get("child"));
        if (record.get("parent").asEntity().id() == 0) {
            store.forest.detach(child);
            return;
        }
        long parent = current(record.get("parent"));
        try {
            store.forest.attach(child, parent);
        } catch (ColonnadeException cycle) {
            throw difference(record, String.valueOf(cycle.getMessage()));
        }
    }

    private long current(SavedNode id) {
        if (!store.index.isCurrent(id.asEntity().id())) {
            throw difference(id, id.asEntity() + " is not alive.");
        }
        return id.asEntity().id();
    }

    private void send(EventLog<?> log, RecordColumns<?> row) {
        log.buffer.addAll(row, 0, 1);
        if (log.readers.isEmpty() && !store.gate.inPhase) {
            log.trim();
        }
    }

    private void turn(SavedNode name, boolean on) {
        for (SystemRun system : engine.systems) {
            if (system.name().equals(name.asString())) {
                engine.switchboard.setWanted(system, on);
                return;
            }
        }
        if (!engine.saves.dropUnknown) {
            throw name.expected("a system of this world");
        }
    }

    private void markChanged(SavedNode name) {
        int component = data.components.find(name.asString());
        if (component < 0) {
            throw name.expected("a component of this world");
        }
        store.markChanged(component);
    }
}
