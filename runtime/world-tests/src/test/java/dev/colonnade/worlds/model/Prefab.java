package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Bundle;
import dev.colonnade.worlds.model.Realm.Knot;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Seal;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Vec;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The model of the references in a prefab, a copy or a scene, which follow the entities that it spawns. */
final class Prefab {
    private Prefab() {}

    static Record redirect(Record component, UnaryOperator<Entity> follow) {
        if (component instanceof Label label) {
            return new Label(
                    label.text(), label.mood(), label.notes(), redirectSeal(label.seal(), follow), label.width());
        }
        return component instanceof Target target ? new Target(follow.apply(target.prey())) : component;
    }

    private static Seal redirectSeal(Seal seal, UnaryOperator<Entity> follow) {
        if (seal instanceof Knot knot) {
            return new Knot(follow.apply(knot.tied));
        }
        if (!(seal instanceof Bundle bundle)) {
            return seal;
        }
        Map<Vec, Entity> owners = new HashMap<>(bundle.owners());
        owners.replaceAll((place, owner) -> follow.apply(owner));
        return new Bundle(
                bundle.parts().stream().map(part -> redirectSeal(part, follow)).toList(), owners);
    }
}
