package dev.colonnade.sample.sim.data;

import dev.colonnade.annotation.Component;

/** Tags the one entity whose presence says that a world is large enough to repay sorting its rows. */
@Component
public record Crowded() {}
