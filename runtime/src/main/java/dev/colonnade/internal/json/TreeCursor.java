package dev.colonnade.internal.json;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a tree. */
final class TreeCursor implements JsonCursor {
    private final List<SavedNode> entered = new ArrayList<>();
    private final List<Iterator<SavedNode>> rests = new ArrayList<>();
    private SavedNode node;

    TreeCursor(SavedNode root) {
        node = root;
    }

    @Override
    public SavedNode.Kind kind() {
        return node.kind;
    }

    @Override
    public void beginObject() {
        rests.add(node.members().values().iterator());
        entered.add(node);
    }

    @Override
    public void beginMap() {
        beginObject();
    }

    @Override
    public @Nullable String nextKey(@Nullable LikelyKey likely) {
        return nextItem() ? node.name() : null;
    }

    @Override
    public void beginArray() {
        rests.add(node.items().iterator());
        entered.add(node);
    }

    @Override
    public boolean nextItem() {
        int last = rests.size() - 1;
        if (rests.get(last).hasNext()) {
            node = rests.get(last).next();
            return true;
        }
        rests.remove(last);
        node = entered.remove(last);
        return false;
    }

    @Override
    public void skip() {}

    @Override
    public SavedNode tree() {
        return node;
    }

    @Override
    public JsonCursor hold() {
        return node.cursor();
    }

    @Override
    public SavedNode place() {
        return node;
    }

    @Override
    public long whole(long least, long most) {
        return node.whole(least, most);
    }

    @Override
    public boolean asBoolean() {
        return node.asBoolean();
    }

    @Override
    public float asFloat() {
        return node.asFloat();
    }

    @Override
    public double asDouble() {
        return node.asDouble();
    }

    @Override
    public char asChar() {
        return node.asChar();
    }

    @Override
    public String asString() {
        return node.asString();
    }

    @Override
    public long asId() {
        return node.asEntity().id();
    }

    @Override
    public int line() {
        return node.line;
    }

    @Override
    public int position() {
        return node.position();
    }
}
