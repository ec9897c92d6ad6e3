package dev.colonnade.benchmarks.vector;

import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link Flock} as one Vector API pass over bare arrays. They are padded to whole vectors, so it needs no tail. */
final class FlockArrays implements Simulation {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private final int size;
    private final float[] x;
    private final float[] y;
    private final float[] speedX;
    private final float[] speedY;

    private FlockArrays(int size) {
        this.size = size;
        int padded = SPECIES.loopBound(size + SPECIES.length() - 1);
        x = new float[padded];
        y = new float[padded];
        speedX = new float[padded];
        speedY = new float[padded];
        for (int i = 0; i < padded; i++) {
            Flock.Bird bird = Flock.bird(i);
            x[i] = bird.place().at().x();
            y[i] = bird.place().at().y();
            speedX[i] = bird.speed().along().x();
            speedY[i] = bird.speed().along().y();
        }
    }

    static Simulation open(int size) {
        return new FlockArrays(size);
    }

    @Override
    public void tick() {
        fly(x, y, speedX, speedY);
    }

    private static void fly(float[] x, float[] y, float[] speedX, float[] speedY) {
        FloatVector roost = FloatVector.broadcast(SPECIES, Flock.ROOST);
        FloatVector near = FloatVector.broadcast(SPECIES, Flock.NEAR);
        FloatVector top = FloatVector.broadcast(SPECIES, Flock.TOP_SPEED);
        FloatVector dt = FloatVector.broadcast(SPECIES, Flock.DT);
        for (int row = 0; row < x.length; row += SPECIES.length()) {
            FloatVector atX = FloatVector.fromArray(SPECIES, x, row);
            FloatVector atY = FloatVector.fromArray(SPECIES, y, row);
            FloatVector oldX = FloatVector.fromArray(SPECIES, speedX, row);
            FloatVector oldY = FloatVector.fromArray(SPECIES, speedY, row);
            FloatVector homeX = roost.sub(atX);
            FloatVector homeY = roost.sub(atY);
            FloatVector distance = homeX.mul(homeX).add(homeY.mul(homeY)).sqrt();
            FloatVector pull = dt.div(distance);
            FloatVector newX = oldX.add(homeX.mul(pull));
            FloatVector newY = oldY.add(homeY.mul(pull));
            FloatVector pace = newX.mul(newX).add(newY.mul(newY)).sqrt();
            FloatVector cut = top.div(pace);
            VectorMask<Float> tooFast = pace.compare(VectorOperators.GT, top);
            VectorMask<Float> turns = distance.lt(near);
            newX = newX.blend(newX.mul(cut), tooFast).blend(oldX.neg(), turns);
            newY = newY.blend(newY.mul(cut), tooFast).blend(oldY.neg(), turns);
            newX.intoArray(speedX, row);
            newY.intoArray(speedY, row);
            atX.add(newX.mul(dt)).intoArray(x, row);
            atY.add(newY.mul(dt)).intoArray(y, row);
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < size; i++) {
            digest.add(x[i], y[i], speedX[i], speedY[i]);
        }
        return digest;
    }
}
