package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.IdListener;
import dev.colonnade.internal.storage.Store;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's {@link Forest}, kept true as entities end: a despawn takes the children with it. */
public final class Relations implements IdListener {
    private final Store store;
    private final Forest forest = new Forest();

    /** Whether a system is visiting parents first, and could also change them. */
    private boolean walking;

    /** Null in a world with no lifecycle systems. */
    private final @Nullable Departed departed;

    private final @Nullable ParentListener listener;

    /** The links of a dead entity that had none. */
    private final Forest none = new Forest();

    /** The links from before a load or a restore, and whether the running system is to see those. */
    private final Forest replaced = new Forest();

    private boolean showsReplaced;

    private Relations(Store store, boolean keepsDeparted, @Nullable ParentListener listener) {
        departed = keepsDeparted ? new Departed() : null;
        this.listener = listener;
        this.store = store;
    }

    /** Makes a hierarchy that follows a store. */
    public static Relations following(Store store, boolean keepsDeparted, @Nullable ParentListener listener) {
        Relations relations = new Relations(store, keepsDeparted, listener);
        store.listenToIds(relations);
        return relations;
    }

    public Forest forest() {
        return forest;
    }

    /** Returns the links that an entity had when it died, if a lifecycle system may ask for them now, or else null. */
    public @Nullable Links linksAtDeath(long id) {
        if (showsReplaced) {
            return replaced.isLinked(id) ? replaced : none;
        }
        if (departed == null || !store.guard().isReacting() || store.index().isCurrent(id)) {
            return null;
        }
        return departed.has(id) ? departed : store.guard().isReactingTo(id) ? none : null;
    }

    /** Copies the links, which are about to be replaced. */
    public void beforeReplacement() {
        replaced.copyFrom(forest);
    }

    public void showReplaced(boolean shows) {
        showsReplaced = shows;
    }

    public void forgetDeparted() {
        if (departed != null) {
            departed.clear();
        }
    }

    /** Gives back the room of links that are gone. */
    public void trim() {
        forest.trim();
        replaced.copyFrom(none);
        replaced.trim();
        if (departed != null) {
            departed.trim();
        }
    }

    public void setWalking(boolean walking) {
        this.walking = walking;
    }

    public void requireNotWalking() {
        if (walking) {
            throw new ColonnadeException("Cannot change the hierarchy while a system with a @Parent parameter walks it."
                    + " Emit an event, and make the change in another system.");
        }
    }

    /** Attaches an entity, or detaches it if the parent is 0. What is not a static system's doing is input. */
    public void link(long child, long parent, boolean isInput) {
        requireNotWalking();
        long old = forest.parent(child);
        if (listener != null) {
            listener.makeRoom();
        }
        if (parent == 0) {
            forest.detach(child);
        } else {
            forest.attach(child, parent);
        }
        if (parent != old) {
            parentChanged(child);
        }
        if (isInput) {
            logLink(child, parent);
        }
    }

    /** Notes a link that came from outside the simulation. */
    public void logLink(long child, long parent) {
        store.noteInput();
        if (store.journal().isRecording()) {
            store.journal().log(() -> savedLink(child, parent));
        }
    }

    private void parentChanged(long child) {
        if (listener != null) {
            listener.parentChanged(child);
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
    public void makeRoom(long id) {
        if (!forest.isLinked(id)) {
            return;
        }
        int children = 0;
        for (long child = forest.firstChild(id); child != 0; child = forest.nextSibling(child)) {
            children++;
        }
        store.reactions().makeRoom(children);
        if (departed != null) {
            departed.makeRoom(children + 1);
        }
    }

    @Override
    public void despawned(long id) {
        if (!forest.isLinked(id)) {
            return;
        }
        cut(id, forest.parent(id));
        for (long child = forest.firstChild(id); child != 0; child = forest.firstChild(id)) {
            cut(child, id);
            store.reactions().despawn(child);
        }
    }

    private void cut(long child, long parent) {
        if (departed != null && parent != 0) {
            departed.add(child, parent, forest.nextSibling(child));
        }
        forest.detach(child);
    }

    @Override
    public void spawnDropped(long id) {
        if (!forest.isLinked(id)) {
            return;
        }
        forest.detach(id);
        for (long child = forest.firstChild(id); child != 0; child = forest.firstChild(id)) {
            forest.detach(child);
            parentChanged(child);
        }
    }

    /** Hears of entities that get another parent, or lose theirs, and live on. */
    public interface ParentListener {
        /** Allocates what the next call needs. */
        void makeRoom();

        void parentChanged(long child);
    }
}
