package dev.colonnade.worlds.values;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** A save refuses a value that its own code would not let load as it is. */
@SuppressWarnings({"ArrayRecordComponent", "NonApiType"})
class UnloadableTest {
    record Route(List<Integer> stops) {
        Route {
            if (stops.isEmpty()) {
                throw new IllegalArgumentException("no stops");
            }
        }
    }

    record Angle(double radians) {
        Angle {
            radians = Math.toRadians(radians);
        }
    }

    record Heading(float x, float y) {
        Heading {
            float length = (float) Math.sqrt(x * x + y * y);
            x /= length;
            y /= length;
        }
    }

    record Guarded(int[] cells) {
        Guarded {
            cells = cells.clone();
        }
    }

    record Node(int place, @Transient int cost) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return Integer.compare(cost, other.cost);
        }
    }

    record Named(int id, @Transient String name) implements Comparable<Named> {
        @Override
        public int compareTo(Named other) {
            return name.compareTo(other.name);
        }
    }

    record Cell(int[] place) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Cell cell && cell.place[0] == place[0];
        }

        @Override
        public int hashCode() {
            return place[0];
        }
    }

    record Step(Node from, int length) {
        Step {
            if (length > from.cost()) {
                throw new IllegalArgumentException("too long");
            }
        }
    }

    record Outline(float[] xs) {
        Outline {
            float mean = (xs[0] + xs[1] + xs[2]) / 3;
            xs = new float[] {xs[0] - mean, xs[1] - mean, xs[2] - mean};
        }
    }

    @Component
    record Trail(List<Step> steps, List<Outline> outlines) {}

    static class Tool {}

    static final class Axe extends Tool {}

    @Component
    record Patrol(List<Route> routes) {}

    @Component
    record Aim(List<Angle> angles) {}

    @Component
    record Course(List<Heading> headings, List<Guarded> grids) {}

    @Component
    record Search(TreeSet<Node> open, TreeMap<Node, String> notes, PriorityQueue<Named> queue) {}

    @Component
    record Board(Map<Cell, String> pieces, Set<Node> visited) {}

    @Component
    record Link(URI target) {}

    @Component
    record Hand(Tool tool) {}

    @World(
            components = {
                Patrol.class,
                Aim.class,
                Course.class,
                Search.class,
                Board.class,
                Link.class,
                Trail.class,
                Hand.class
            })
    interface Maze {}

    private final MazeWorld world = builder().build();
    private final Entity holder = world.spawn();

    private static MazeWorld.Builder builder() {
        Codec<Axe> onlyAxes = Codec.ofString(axe -> "axe", text -> new Axe());
        return MazeWorld.builder().codec(Tool.class, onlyAxes);
    }

    private void assertUnsaved(String... words) {
        world.update();
        assertRefused(() -> Saves.text(world), words);
    }

    @Test
    void aRecordThatItsConstructorNowRefuses() {
        Route route = new Route(new ArrayList<>(List.of(1)));
        world.entity(holder).add(new Patrol(List.of(route)));
        route.stops().clear();

        assertUnsaved("Patrol.routes", "Route would not load", "no stops");
    }

    @Test
    void aConstructorThatConvertsAgain() {
        world.entity(holder).add(new Aim(List.of(new Angle(90))));

        assertUnsaved("Aim.angles", "converts Angle.radians again");
    }

    @Test
    void butNormalisingAndCopyingAreLetThrough() {
        List<Heading> headings = new ArrayList<>();
        for (int i = 1; i <= 200; i++) {
            headings.add(new Heading(i, 7));
        }
        assertThat(headings).anyMatch(heading -> !heading.equals(new Heading(heading.x(), heading.y())));
        world.entity(holder).add(new Course(headings, List.of(new Guarded(new int[] {4, 2}))));
        world.update();

        Course loaded =
                builder().load(Saves.stream(Saves.text(world))).entity(holder).getCourse();

        assertThat(loaded.headings()).hasSize(200);
        assertThat(loaded.grids().get(0).cells()).containsExactly(4, 2);
    }

    @Test
    void aSortedSetWhoseOrderIsTransient() {
        world.entity(holder).add(new Search(new TreeSet<>(List.of(new Node(1, 5), new Node(2, 3))), null, null));

        assertUnsaved("Search.open", "members would load as one");
    }

    @Test
    void aSortedMapWhoseOrderIsTransient() {
        world.entity(holder)
                .add(new Search(null, new TreeMap<>(Map.of(new Node(1, 5), "a", new Node(2, 3), "b")), null));

        assertUnsaved("Search.notes", "keys would load as one");
    }

    @Test
    void aQueueThatCannotCompareWithoutItsTransientFields() {
        world.entity(holder)
                .add(new Search(null, null, new PriorityQueue<>(List.of(new Named(1, "a"), new Named(2, "b")))));

        assertUnsaved("Search.queue", "would not load", "NullPointerException");
    }

    @Test
    void keysThatHaveBecomeEqual() {
        Cell moved = new Cell(new int[] {1, 1});
        Map<Cell, String> pieces = new HashMap<>(Map.of(moved, "rook", new Cell(new int[] {2, 2}), "pawn"));
        moved.place()[0] = 2;
        world.entity(holder).add(new Board(pieces, null));

        assertUnsaved("Board.pieces", "keys would load as one");
    }

    @Test
    void butMembersThatStayApartAreSaved() {
        world.entity(holder).add(new Board(null, Set.of(new Node(1, 5), new Node(2, 3))));
        world.update();

        assertThat(builder()
                        .load(Saves.stream(Saves.text(world)))
                        .entity(holder)
                        .getBoard()
                        .visited())
                .containsExactlyInAnyOrder(new Node(1, 0), new Node(2, 0));
    }

    @Test
    void aUriThatDoesNotParse() {
        world.entity(holder).add(new Link(URI.create("file:///a/").relativize(URI.create("file:///a/1:x.png"))));

        assertUnsaved("Link.target", "1:x.png");
    }

    @Test
    void theBaseClassItselfForACodecOfASubclass() {
        world.entity(holder).add(new Hand(new Tool()));

        assertUnsaved("Hand.tool", "It must take every Tool");
    }

    @Test
    void aConstructorThatNeedsATransientFieldOfAnotherRecord() {
        world.entity(holder).add(new Trail(List.of(new Step(new Node(1, 5), 2)), null));

        assertUnsaved("Trail.steps", "Step would not load", "too long");
    }

    @Test
    void butRoundingNearZeroIsLetThrough() {
        List<Outline> outlines = new ArrayList<>();
        for (int i = 1; i <= 100; i++) {
            outlines.add(new Outline(new float[] {0.1f * i, 0.2f * i, 0.3f * i}));
        }
        world.entity(holder).add(new Trail(null, outlines));
        world.update();

        assertThat(builder()
                        .load(Saves.stream(Saves.text(world)))
                        .entity(holder)
                        .getTrail()
                        .outlines())
                .hasSize(100);
    }
}
