package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Bundle;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Seal;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Vec;
import java.util.HashMap;
import java.util.Map;

/** The model of a prefab's references to itself, which become references to the entity that it spawns. */
final class Prefab {
    private Prefab() {}

    static Record redirect(Record component, Entity original, Entity copy) {
        if (component instanceof Label label) {
            return new Label(
                    label.text(),
                    label.mood(),
                    label.notes(),
                    redirectSeal(label.seal(), original, copy),
                    label.width());
        }
        return component.equals(new Target(original)) ? new Target(copy) : component;
    }

    private static Seal redirectSeal(Seal seal, Entity original, Entity copy) {
        if (!(seal instanceof Bundle bundle)) {
            return seal;
        }
        Map<Vec, Entity> owners = new HashMap<>(bundle.owners());
        owners.replaceAll((place, owner) -> owner.equals(original) ? copy : owner);
        return new Bundle(
                bundle.parts().stream()
                        .map(part -> redirectSeal(part, original, copy))
                        .toList(),
                owners);
    }
}
