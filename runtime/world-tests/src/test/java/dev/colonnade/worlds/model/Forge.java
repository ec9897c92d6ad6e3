package dev.colonnade.worlds.model;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.NoSuchEntityException;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Params;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Target;

/** A bundle that holds another, and reaches one {@link Commands} by two routes. */
@Inline
@Params
record Forge(Tools tools, Commands commands, Rng rng) {
    /** Copies of signs make more signs, so copying stops at this many entities. */
    static final int ROOM = 48;

    /** Makes some changes around an entity, and returns a digest of what it foresees of them. */
    long work(Entity self, int entities) {
        switch (rng.nextInt(16)) {
            case 0 -> {
                commands.addIfAbsent(self, new Health(4));
                tools.commands().addIfAbsent(self, new Health(9));
            }
            case 1 -> heal(self);
            case 2 -> commands.remove(self, Health.class);
            case 3 -> commands.despawn(self);
            case 4 -> {
                return tools.digest(entities < ROOM ? copy(self) : self);
            }
            case 5 -> {
                return tools.digest(commands.draft(new Ember(new Heat(1)))
                        .with(new Target(self))
                        .with(new Health(2))
                        .spawn());
            }
            default -> {
                return 0;
            }
        }
        return tools.digest(self);
    }

    /** Merges with what is queued already. */
    private void heal(Entity self) {
        int points = tools.healths().find(self).map(Health::points).orElse(0);
        tools.commands().add(self, new Health(points + 3));
    }

    /** A lifecycle system may be called for a dead entity, of which no copy can be queued. */
    private Entity copy(Entity self) {
        try {
            return commands.copy(self);
        } catch (NoSuchEntityException dead) {
            return self;
        }
    }
}
