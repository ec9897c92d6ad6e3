package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Label;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Instance systems: those that note deaths and labels, and those that play whatever the test scripts. */
final class Director {
    final List<Object> notes = new ArrayList<>();
    final Mirror mirror = new Mirror(notes);
    final Deque<Consumer<Tools>> summons = new ArrayDeque<>();
    Runnable script = () -> {};
    Consumer<Tools> errand = tools -> {};

    @System
    void watch(Died death) {
        notes.add(death);
    }

    @System
    void act() {
        script.run();
    }

    @System
    void command(Tools tools) {
        errand.accept(tools);
    }

    @System
    @OnAdd(Heat.class)
    void summon(Tools tools) {
        if (!summons.isEmpty()) {
            summons.remove().accept(tools);
        }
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
