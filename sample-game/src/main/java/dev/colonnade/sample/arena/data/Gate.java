package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** A place where enemies come in. */
@Component
public record Gate() {}
