package dev.colonnade.internal.hierarchy;

/** Links between entities, to read. 0 stands for none. */
public interface Links {
    long parent(long id);

    long firstChild(long id);

    long nextSibling(long id);
}
