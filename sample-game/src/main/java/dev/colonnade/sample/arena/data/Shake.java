package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Resource;

/** How far the picture trembles, in metres. */
@Resource
public record Shake(float reach) {}
