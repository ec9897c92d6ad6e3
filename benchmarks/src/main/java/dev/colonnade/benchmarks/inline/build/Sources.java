package dev.colonnade.benchmarks.inline.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Writes a game that is nearly all systems, so that little else dilutes the cost of inlining them. Each class has ten
 * kinds of system, with its own order, components and constants.
 */
final class Sources {
    static final String PACKAGE = "game";

    private static final List<String> ARROWS = List.of("Place", "Speed", "Push", "Aim", "Wind");
    private static final List<String> POOLS = List.of("Health", "Mana", "Heat");

    private static final String HEADER = """
            package game;

            import dev.colonnade.*;
            import dev.colonnade.annotation.*;
            import dev.colonnade.system.System;
            import java.util.Optional;

            """;

    private static final String VEC2 = """
            record Vec2(float x, float y) {
                Vec2 plus(Vec2 other) { return new Vec2(x + other.x, y + other.y); }
                Vec2 minus(Vec2 other) { return new Vec2(x - other.x, y - other.y); }
                Vec2 times(float factor) { return new Vec2(x * factor, y * factor); }
                float dot(Vec2 other) { return x * other.x + y * other.y; }
                float length() { return (float) Math.sqrt(dot(this)); }
                Vec2 atMost(float limit) {
                    float length = length();
                    return length > limit ? times(limit / length) : this;
                }
            }
            """;

    /** In these, $A and $B stand for two of the arrows, $P for a pool and $N for a number. */
    private static final List<String> SYSTEMS = List.of("""
            $A drift($A a, $B b, Time time) {
                return new $A(a.value().plus(b.value().times(time.dt() / $N)));
            }
            """, """
            $P refill($P pool, Time time) {
                if (pool.left() <= 0) return new $P(pool.most(), pool.most());
                if (pool.left() > 10 * $N) return pool;
                return new $P(pool.left() - time.dt(), pool.most());
            }
            """, """
            $B drag($A a, $B b, Time time) {
                return new $B(b.value().plus(a.value().times(time.dt())).times(0.9f).atMost($N));
            }
            """, """
            Mind think(Mind mind) {
                if (mind.timer() > 0) return new Mind(mind.mode(), mind.timer() - 1);
                return switch (mind.mode()) {
                    case IDLE -> new Mind(Mode.WALK, $N);
                    case WALK -> new Mind(Mode.FIGHT, 2 * $N);
                    case FIGHT -> new Mind(Mode.IDLE, 5);
                };
            }
            """, """
            $P hurt($P pool, Optional<Armour> armour) {
                return new $P(pool.left() - $N * (1 - armour.map(Armour::share).orElse(0f)), pool.most());
            }
            """, """
            $B chase(Entity self, $A a, $B b, Quarry quarry, Lookup<$A> others) {
                if (quarry.entity().equals(self) || !others.has(quarry.entity())) return b;
                return new $B(others.get(quarry.entity()).value().minus(a.value()).atMost($N));
            }
            """, """
            $B steer($A a, $B b, Time time) {
                Vec2 home = new Vec2($N, 50).minus(a.value());
                float distance = home.length();
                if (distance < $N) return new $B(b.value().times(-1));
                return new $B(b.value().plus(home.times(time.dt() / distance)).atMost(2));
            }
            """, """
            void clamp($PMut pool) {
                if (pool.left() < -$N) pool.left(0);
                else if (pool.left() > pool.most()) pool.left(pool.most());
            }
            """, """
            Score count(Score score, $P pool) {
                int streak = pool.left() > $N && score.streak() < 100 ? score.streak() + 1 : 0;
                return new Score(score.points() + (streak << 2) + (score.points() & $N), streak);
            }
            """, """
            $P tire($P pool, $A a, $B b, Time time) {
                float effort = Math.abs(a.value().dot(b.value())) * time.dt();
                return new $P(Math.max(0, pool.left() - Math.min(effort, $N)), pool.most());
            }
            """);

    private static final String GAME = """
            @World(systems = {$SYSTEMS}, archetypes = Unit.class, components = Armour.class)
            public interface Game {
                static long play() {
                    try (GameWorld world = GameWorld.builder().build()) {
                        Entity last = Entity.NONE;
                        for (int i = 0; i < 100; i++) {
                            Vec2 v = new Vec2(i, 50 - i);
                            last = world.spawn(new Unit(new Place(v), new Speed(v), new Push(v), new Aim(v), new Wind(v),
                                    new Health(i, 100), new Mana(i, 50), new Heat(i, 80),
                                    new Mind(Mode.IDLE, i), new Score(0, 0), new Quarry(last)));
                        }
                        for (int tick = 0; tick < 10; tick++) world.tick(0.1f);
                        return world.checksum();
                    }
                }
            }
            """;

    private Sources() {}

    /** Returns each file's text by the name of its type. */
    static Map<String, String> of(int systemClasses, boolean inline) {
        String mark = inline ? "@Inline\n" : "";
        Map<String, String> types = new TreeMap<>();
        types.put("Vec2", mark + VEC2);
        types.put("Mode", "enum Mode { IDLE, WALK, FIGHT }\n");
        Map<String, String> components = new TreeMap<>(Map.of(
                "Mind",
                "Mode mode, int timer",
                "Score",
                "int points, int streak",
                "Quarry",
                "Entity entity",
                "Armour",
                "float share"));
        ARROWS.forEach(name -> components.put(name, "Vec2 value"));
        POOLS.forEach(name -> components.put(name, "float left, float most"));
        components.forEach((name, fields) -> types.put(name, "@Component record " + name + "(" + fields + ") {}\n"));
        types.put("Unit", """
                @Archetype record Unit(Place place, Speed speed, Push push, Aim aim, Wind wind,
                        Health health, Mana mana, Heat heat, Mind mind, Score score, Quarry quarry) {}
                """);
        StringJoiner systems = new StringJoiner(", ");
        for (int i = 0; i < systemClasses; i++) {
            String name = "Rules" + i;
            types.put(name, mark + "final class " + name + " {\n" + systems(i) + "}\n");
            systems.add(name + ".class");
        }
        types.put("Game", GAME.replace("$SYSTEMS", systems.toString()));
        types.replaceAll((name, text) -> HEADER + text);
        return types;
    }

    private static String systems(int owner) {
        List<String> kinds = new ArrayList<>(SYSTEMS);
        Collections.rotate(kinds, owner);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < kinds.size(); i++) {
            int first = (owner + 2 * i) % ARROWS.size();
            int second = (first + 1 + owner % (ARROWS.size() - 1)) % ARROWS.size();
            String system = kinds.get(i)
                    .replace("$A", ARROWS.get(first))
                    .replace("$B", ARROWS.get(second))
                    .replace("$P", POOLS.get((owner + i) % POOLS.size()))
                    .replace("$N", Integer.toString(2 + owner + i));
            text.append(("@System\nstatic " + system).indent(4));
        }
        return text.toString();
    }
}
