package dev.colonnade.worlds.model;

import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Parent;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Vec;
import java.util.Optional;

/** Systems that visit parents before children. */
@Inline
final class Family {
    private Family() {}

    @System
    static Position follow(Position position, @Parent Position parent) {
        return new Position(new Vec(position.at().x(), parent.at().y() + 1));
    }

    @System
    static void trace(Entity self, @Parent Optional<Health> parent, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + self.id() + parent.map(Health::points).orElse(0));
    }

    /** It must see an entity again that has another parent, or whose hit a failed tick has dropped unread. */
    @System
    @Changed(Health.class)
    static void inherit(Entity self, Health health, @Parent Optional<Health> parent, Emitter<Hit> hits) {
        if ((health.points() + parent.map(Health::points).orElse(0)) % 3 == 0) {
            hits.emit(new Hit(self, 0));
        }
    }
}
