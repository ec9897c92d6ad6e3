package dev.colonnade.worlds.model;

import dev.colonnade.Commands;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.Pending;
import dev.colonnade.annotation.AnyOf;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRestore;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.Without;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Target;
import java.util.List;
import java.util.Optional;

/** Instance listeners, which stand for objects outside the world that follow its entities. */
final class Mirror {
    @Params
    record Aid(Commands commands, Pending<Target> targets) {}

    /** A lasting emitter, kept as another library's callback would keep it. */
    Emitter<Died> deaths = death -> {};

    /** Whether the calls are those of a load, a restore or a replay, in which only transient fields may change. */
    private boolean rewinding;

    /** Whether {@link #mend} writes its saved field even then. */
    boolean careless;

    /** Whether {@link #release} throws when it has done its work. */
    boolean faulty;

    Runnable script = () -> {};

    private final List<Object> notes;

    Mirror(List<Object> notes) {
        this.notes = notes;
    }

    void rewind(Runnable call) {
        rewinding = true;
        try {
            call.run();
        } finally {
            rewinding = false;
            careless = false;
            script = () -> {};
        }
    }

    @System
    @OnRestore
    void rebuild(Entity self, Label label) {
        notes.add(List.of("rebuild", self, label));
    }

    @System
    @OnMatch
    @Without(Frozen.class)
    void bind(Entity self, LabelMut label) {
        notes.add(List.of("bind", self, label.get()));
        label.width(label.width() + 10);
    }

    @System
    @OnUnmatch
    @Without(Frozen.class)
    void release(Entity self, Label label) {
        notes.add(List.of("release", self, label));
        deaths.emit(new Died(self, null));
        if (faulty) {
            throw new IllegalStateException("scripted");
        }
    }

    /** Its write often leaves the points as they were. */
    @System
    @OnMatch
    @AnyOf({Heat.class, Frozen.class})
    void mend(Entity self, HealthMut health, Aid aid) {
        notes.add(List.of("mend", self, health.get()));
        if (!rewinding || careless) {
            health.points(Math.max(health.points(), 5));
        }
        if (!rewinding && health.points() == 7 && !aid.targets().has(self)) {
            aid.commands().addIfAbsent(self, new Target(self));
        }
    }

    @System
    @OnUnmatch
    @AnyOf({Heat.class, Frozen.class})
    void forsake(Entity self, Health health, Optional<Position> position, Hierarchy links) {
        notes.add(List.of("forsake", self, health, position, links.parent(self)));
    }

    @System
    @OnRestore
    void resume() {
        notes.add("resume");
        script.run();
    }
}
