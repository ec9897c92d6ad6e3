package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.colonnade.Rng;
import dev.colonnade.sample.arena.data.Stadium;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Box2D alone, with no entities: which ways of putting a crowd's places and velocities back give the same future. */
class HiddenStateTest {
    private static final int TRIALS = 100;
    private static final int DISCS = 30;
    private static final int STEPS = 120;

    static {
        GdxNativesLoader.load();
    }

    enum Way {
        WRITTEN_BACK,
        WRITTEN_BACK_WITH_NO_WARM_STARTING,
        NEW_WORLD_AGAINST_THE_OLD,
        TWO_NEW_WORLDS_IN_OPPOSITE_ORDER,
        TWO_NEW_WORLDS
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void onlyTwoNewWorldsInOneOrderAgree(Way way) {
        double[] gaps = IntStream.range(0, TRIALS)
                .mapToDouble(seed -> gap(way, seed))
                .sorted()
                .toArray();
        long exact = Arrays.stream(gaps).filter(gap -> gap == 0).count();
        System.out.printf("%s: %d of %d exact, median gap %.4f m%n", way, exact, TRIALS, gaps[TRIALS / 2]);

        assertThat(exact == TRIALS).isEqualTo(way == Way.TWO_NEW_WORLDS);
    }

    /** Returns how far apart two runs from one state leave the disc that they disagree on most. */
    private static double gap(Way way, long seed) {
        Rng rng = Rng.of(seed);
        List<Disc> scattered = Stream.generate(
                        () -> new Disc(new Vector2(rng.nextFloat(-6, 6), rng.nextFloat(-6, 6)), new Vector2()))
                .limit(DISCS)
                .toList();
        try (Crowd old = new Crowd(scattered, false)) {
            old.world.setWarmStarting(way != Way.WRITTEN_BACK_WITH_NO_WARM_STARTING);
            List<Disc> start = old.run();
            List<Disc> first = switch (way) {
                case TWO_NEW_WORLDS, TWO_NEW_WORLDS_IN_OPPOSITE_ORDER -> runAnew(start, false);
                default -> old.run();
            };
            List<Disc> second = switch (way) {
                case WRITTEN_BACK, WRITTEN_BACK_WITH_NO_WARM_STARTING ->
                    old.put(start).run();
                default -> runAnew(start, way == Way.TWO_NEW_WORLDS_IN_OPPOSITE_ORDER);
            };
            return IntStream.range(0, DISCS)
                    .mapToDouble(i -> first.get(i).place.dst(second.get(i).place))
                    .max()
                    .orElseThrow();
        }
    }

    private static List<Disc> runAnew(List<Disc> discs, boolean reversed) {
        try (Crowd crowd = new Crowd(discs, reversed)) {
            return crowd.run();
        }
    }

    private record Disc(Vector2 place, Vector2 velocity) {}

    /** Discs that press towards the origin, as enemies do towards the hero. */
    private static final class Crowd implements AutoCloseable {
        private final World world = new World(Vector2.Zero, false);
        private final Body[] bodies = new Body[DISCS];

        Crowd(List<Disc> discs, boolean reversed) {
            CircleShape shape = new CircleShape();
            shape.setRadius(0.45f);
            for (int made = 0; made < DISCS; made++) {
                int i = reversed ? DISCS - 1 - made : made;
                BodyDef definition = new BodyDef();
                definition.type = BodyDef.BodyType.DynamicBody;
                definition.fixedRotation = true;
                definition.position.set(discs.get(i).place);
                definition.linearVelocity.set(discs.get(i).velocity);
                bodies[i] = world.createBody(definition);
                bodies[i].createFixture(shape, 1).setFriction(0);
            }
            shape.dispose();
        }

        Crowd put(List<Disc> discs) {
            for (int i = 0; i < DISCS; i++) {
                bodies[i].setTransform(discs.get(i).place, 0);
                bodies[i].setLinearVelocity(discs.get(i).velocity);
            }
            return this;
        }

        List<Disc> run() {
            for (int step = 0; step < STEPS; step++) {
                for (Body body : bodies) {
                    body.setLinearVelocity(body.getLinearVelocity()
                            .lerp(body.getPosition().nor().scl(-3), 0.08f));
                }
                world.step(Stadium.STEP, 6, 2);
            }
            return Arrays.stream(bodies)
                    .map(body -> new Disc(
                            body.getPosition().cpy(), body.getLinearVelocity().cpy()))
                    .toList();
        }

        @Override
        public void close() {
            world.dispose();
        }
    }
}
