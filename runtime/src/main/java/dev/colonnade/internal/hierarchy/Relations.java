package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.IdListener;
import dev.colonnade.internal.storage.Store;
import java.util.Map;

/** A world's {@link Forest}, kept true as entities end: a despawn takes the children with it. */
public final class Relations implements IdListener {
    private final Store store;
    private final Forest forest = new Forest();

    /** Whether a system is visiting parents first, and could also change them. */
    private boolean walking;

    private Relations(Store store) {
        this.store = store;
    }

    /** Makes a hierarchy that follows a store. */
    public static Relations following(Store store) {
        Relations relations = new Relations(store);
        store.listenToIds(relations);
        return relations;
    }

    public Forest forest() {
        return forest;
    }

    public void setWalking(boolean walking) {
        this.walking = walking;
    }

    /** Attaches an entity, or detaches it if the parent is 0. What is not a static system's doing is input. */
    public void link(long child, long parent, boolean isInput) {
        if (walking) {
            throw new ColonnadeException("Cannot change the hierarchy while a system with a @Parent parameter walks it."
                    + " Emit an event, and make the change in another system.");
        }
        if (parent == 0) {
            forest.detach(child);
        } else {
            forest.attach(child, parent);
        }
        if (isInput && store.journal().isRecording()) {
            store.journal().log(savedLink(child, parent));
        }
    }

    /** Returns the form that a link has in saves and logs. */
    static Map<String, Object> savedLink(long child, long parent) {
        Map<String, Object> link = Plain.object("child", EntityText.format(child));
        link.put("parent", EntityText.format(parent));
        return link;
    }

    @Override
    public boolean holdsIds() {
        return forest.size() > 0;
    }

    @Override
    public void despawned(long id) {
        if (forest.size() == 0) {
            return;
        }
        forest.detach(id);
        for (long child = forest.firstChild(id); child != 0; child = forest.firstChild(id)) {
            forest.detach(child);
            store.reactions().despawn(child);
        }
    }

    @Override
    public void spawnsDropped() {
        forest.prune(store.index());
    }
}
