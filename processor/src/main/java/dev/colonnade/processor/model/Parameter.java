package dev.colonnade.processor.model;

/** What a system or a bundle declares in one place of its list. */
public sealed interface Parameter permits Term, Bundle {}
