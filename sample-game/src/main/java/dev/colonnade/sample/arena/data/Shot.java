package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;

/**
 * Hurts the first thing that it touches, and comes back off walls and pillars this many times.
 *
 * @param cameOff what it last bounced off, which a keyframe may report again
 */
@Component
public record Shot(int bounces, Entity cameOff) {}
