package game;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.World;
import java.util.ArrayList;
import java.util.List;
import maths.Curves;

public final class Main {
    private static final int ROWS = 5003;

    /** A vector loop is first warmed up after 128 ticks. */
    private static final int TICKS = 600;

    private static String caller = "";

    private Main() {}

    @Component
    record Height(float y) {}

    @Component
    record Count(int n) {}

    @Archetype
    record Ball(Height height, Count count) {}

    @Inline
    static final class Rules {
        @dev.colonnade.system.System
        static Height bounce(Height height) {
            return new Height(Curves.bounce(height.y()));
        }

        @dev.colonnade.system.System(flush = true)
        static void probe() {
            noteCaller();
        }

        @dev.colonnade.system.System
        static Count count(Count count) {
            return new Count(Curves.logged(Curves.eased(Curves.looked(count.n()))));
        }
    }

    @World(systems = Rules.class, archetypes = Ball.class)
    interface Game {}

    static void noteCaller() {
        caller = new Throwable().getStackTrace()[1].getClassName();
    }

    public static void main(String[] args) {
        try (GameWorld world = GameWorld.builder().build()) {
            List<Entity> balls = new ArrayList<>();
            for (int i = 0; i < ROWS; i++) {
                balls.add(world.spawn(new Ball(new Height(i), new Count(i))));
            }
            for (int tick = 0; tick < TICKS; tick++) {
                world.tick(1);
            }
            for (int i = 0; i < ROWS; i++) {
                Ball expected = new Ball(new Height(i), new Count(i));
                for (int tick = 0; tick < TICKS; tick++) {
                    expected = new Ball(Rules.bounce(expected.height()), Rules.count(expected.count()));
                }
                GameEntity ball = world.entity(balls.get(i));
                if (!expected.equals(new Ball(ball.getHeight(), ball.getCount()))) {
                    throw new AssertionError(ball.toMap() + " is not " + expected);
                }
            }
        }
        System.out.println(caller.endsWith("Loops") ? "inlined" : "called");
    }
}
