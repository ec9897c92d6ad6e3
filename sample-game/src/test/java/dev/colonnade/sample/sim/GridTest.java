package dev.colonnade.sample.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Rng;
import dev.colonnade.sample.sim.data.Level;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void findsWhatASearchOfEveryPointFinds() {
        Rng rng = Rng.of(1);
        Grid grid = new Grid(50);
        for (int round = 0; round < 40; round++) {
            Terrain terrain = new Terrain(Level.MEADOW, rng.nextInt(1, 700), rng.nextInt(1, 700));
            List<Position> points = Stream.generate(() -> near(terrain, rng))
                    .limit(rng.nextInt(300))
                    .toList();
            grid.clear(terrain, points.size());
            for (int id = 0; id < points.size(); id++) {
                grid.add(id, points.get(id).x(), points.get(id).y());
            }
            grid.sort();

            for (int self = 0; self < 50; self++) {
                Position from = self < points.size() ? points.get(self) : near(terrain, rng);
                float range = rng.nextFloat(1, 160);
                int slot = grid.nearest(from.x(), from.y(), range, self);
                assertThat(slot == Grid.NONE ? -1 : grid.id(slot)).isEqualTo(nearest(points, from, range, self));
            }
        }
    }

    /** Whole coordinates on a small map give many points that are equally near, in one cell and across cells. */
    @Test
    void breaksTiesByTheFirstCellAndThenTheLastAdded() {
        Rng rng = Rng.of(2);
        Grid grid = new Grid(4);
        List<Position> points = Stream.generate(() -> new Position(rng.nextInt(20), rng.nextInt(20)))
                .limit(300)
                .toList();
        grid.clear(new Terrain(Level.MEADOW, 20, 20), points.size());
        for (int id = 0; id < points.size(); id++) {
            grid.add(id, points.get(id).x(), points.get(id).y());
        }
        grid.sort();

        int ties = 0;
        for (int id = 0; id < points.size(); id++) {
            int self = id;
            Position from = points.get(self);
            int range = rng.nextInt(1, 7);
            List<Integer> ranked = IntStream.range(0, points.size())
                    .filter(other -> other != self && squared(from, points.get(other)) < range * range)
                    .boxed()
                    .sorted(Comparator.<Integer>comparingDouble(other -> squared(from, points.get(other)))
                            .thenComparingInt(other -> (int) points.get(other).y() / 4)
                            .thenComparingInt(other -> (int) points.get(other).x() / 4)
                            .thenComparing(Comparator.reverseOrder()))
                    .toList();
            int slot = grid.nearest(from.x(), from.y(), range, self);
            assertThat(slot == Grid.NONE ? -1 : grid.id(slot)).isEqualTo(ranked.isEmpty() ? -1 : ranked.get(0));
            if (ranked.size() > 1
                    && squared(from, points.get(ranked.get(0))) == squared(from, points.get(ranked.get(1)))) {
                ties++;
            }
        }
        assertThat(ties).isGreaterThan(50);
    }

    private static double squared(Position from, Position to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        return dx * dx + dy * dy;
    }

    private static Position near(Terrain terrain, Rng rng) {
        return new Position(rng.nextFloat(-60, terrain.width() + 60), rng.nextFloat(-60, terrain.height() + 60));
    }

    private static int nearest(List<Position> points, Position from, double range, int self) {
        int nearest = -1;
        double least = range;
        for (int id = 0; id < points.size(); id++) {
            double distance =
                    Math.hypot(points.get(id).x() - from.x(), points.get(id).y() - from.y());
            if (id != self && distance < least) {
                least = distance;
                nearest = id;
            }
        }
        return nearest;
    }
}
