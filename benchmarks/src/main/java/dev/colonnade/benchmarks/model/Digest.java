package dev.colonnade.benchmarks.model;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;

/** A hash of every creature's exact values, in any order, by which tests compare simulations. */
public final class Digest {
    private long sum;
    private int count;

    public static Digest of(EcsWorld world) {
        Digest digest = new Digest();
        Lookup<Position> positions = world.lookup(Position.class);
        Lookup<Velocity> velocities = world.lookup(Velocity.class);
        Lookup<Energy> energies = world.lookup(Energy.class);
        for (Entity entity : world.entities()) {
            Position position = positions.get(entity);
            Velocity velocity = velocities.get(entity);
            digest.add(
                    position.x(),
                    position.y(),
                    velocity.x(),
                    velocity.y(),
                    energies.get(entity).value());
        }
        return digest;
    }

    public void add(float... values) {
        long hash = 0;
        for (float value : values) {
            hash = (hash + Float.floatToIntBits(value)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        sum += hash;
        count++;
    }

    /** Adds a value that a float would round. */
    public void addBits(long bits) {
        add((float) (bits >>> 44), (float) ((bits >>> 22) & 0x3FFFFF), (float) (bits & 0x3FFFFF));
    }

    public int count() {
        return count;
    }

    public long hash() {
        return sum;
    }
}
