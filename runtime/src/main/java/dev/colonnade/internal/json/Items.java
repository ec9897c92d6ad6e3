package dev.colonnade.internal.json;

import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The elements of an array in a tree. Nodes take many times the room of their text, so in a large tree all but the first
 * elements stay text, in pages, and are nodes only while somebody holds one or once one has been edited.
 */
final class Items extends AbstractList<SavedNode> implements RandomAccess {
    private final List<SavedNode> first = new ArrayList<>();
    private @Nullable List<Page> pages;
    private int size;

    @Override
    public int size() {
        return size;
    }

    /** Appends a node, which no page may precede. */
    void append(SavedNode node) {
        first.add(node);
        size++;
    }

    /** Appends some elements of an array as the text of another, which starts at a line of the file. */
    void appendPage(SavedNode array, byte[] text, int line, int count) {
        if (pages == null) {
            pages = new ArrayList<>();
        }
        pages.add(new Page(array, text, line, size));
        size += count;
    }

    @Override
    public SavedNode get(int position) {
        if (pages == null || position < first.size() || position >= size) {
            return first.get(position);
        }
        int low = 0;
        int high = pages.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (pages.get(middle).start <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Page page = pages.get(low);
        return page.open().nodes.get(position - page.start);
    }

    private static final class Page {
        final SavedNode array;
        final byte[] text;
        final int line;
        final int start;

        @Nullable
        WeakReference<OpenPage> open;

        @Nullable
        OpenPage edited;

        Page(SavedNode array, byte[] text, int line, int start) {
            this.array = array;
            this.text = text;
            this.line = line;
            this.start = start;
        }

        OpenPage open() {
            OpenPage page = edited != null || open == null ? edited : open.get();
            if (page == null) {
                page = new OpenPage(this, JsonInput.elements(array, text, line, start));
                open = new WeakReference<>(page);
            }
            return page;
        }
    }

    /** A page's nodes. Each of them holds it, so that a position never has two nodes at once. */
    static final class OpenPage {
        private final Page page;
        private final List<SavedNode> nodes;

        private OpenPage(Page page, List<SavedNode> nodes) {
            this.page = page;
            this.nodes = nodes;
            for (SavedNode node : nodes) {
                node.page = this;
            }
        }

        /** Keeps the nodes for good, since the text no longer stands for them. */
        void keep() {
            page.edited = this;
        }
    }
}
