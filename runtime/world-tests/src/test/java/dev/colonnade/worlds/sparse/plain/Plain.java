package dev.colonnade.worlds.sparse.plain;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;

/** The forest as it was before any of its components was made sparse. */
@World(
        archetypes = {Plain.Tree.class, Plain.Torch.class},
        components = {Plain.Wet.class, Plain.Owner.class, Plain.Nest.class})
public interface Plain {
    @Component
    record Place(int x) {}

    @Component
    record Leaves(int count) {}

    @Component
    @Tracked
    record Burning(int seconds) {}

    @Component
    record Wet() {}

    @Component
    record Owner(@Indexed String name) {}

    @Component
    record Nest(Entity feeds) {}

    @Archetype
    record Tree(Place place, Leaves leaves) {}

    @Archetype
    record Torch(Place place, Burning burning) {}

    static EcsWorld newWorld() {
        return PlainWorld.builder().build();
    }
}
