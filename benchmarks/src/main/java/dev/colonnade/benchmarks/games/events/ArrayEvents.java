package dev.colonnade.benchmarks.games.events;

import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;

/** Arrays, two of which are the queue of hits. */
final class ArrayEvents implements Simulation {
    private final int[] health;
    private final int[] targets;
    private final int[] damage;
    private final int[] hitTargets;
    private final int[] hitDamage;

    ArrayEvents(int entities) {
        health = new int[entities];
        targets = Attacks.targets(entities);
        damage = new int[entities];
        Arrays.setAll(damage, Attacks::damage);
        hitTargets = new int[entities];
        hitDamage = new int[entities];
    }

    @Override
    public void tick() {
        int hits = 0;
        for (int i = 0; i < targets.length; i++) {
            hitTargets[hits] = targets[i];
            hitDamage[hits] = damage[i];
            hits++;
        }
        for (int hit = 0; hit < hits; hit++) {
            if (hitTargets[hit] >= 0) {
                health[hitTargets[hit]] -= hitDamage[hit];
            }
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < health.length; i++) {
            digest.add(i, health[i]);
        }
        return digest;
    }
}
