package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Label;
import java.util.ArrayList;
import java.util.List;

/** Instance systems: those that note deaths and labels, and one in mid-tick that plays whatever the test scripts. */
final class Director {
    final List<Object> notes = new ArrayList<>();
    Runnable script = () -> {};

    @System
    void watch(Died death) {
        notes.add(death);
    }

    @System
    void act() {
        script.run();
    }

    @System
    @OnAdd(Label.class)
    void hang(Entity self, Label label) {
        notes.add(List.of("hang", self, label));
    }

    @System
    @OnRemove(Label.class)
    void unhang(Entity self, Label label, Hierarchy links) {
        notes.add(List.of("unhang", self, label, links.parent(self)));
    }
}
