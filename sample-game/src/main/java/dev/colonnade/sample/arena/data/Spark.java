package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** A fleck that flies off a figure, in its colour. */
@Component
public record Spark(Figure source) {}
