package dev.colonnade.benchmarks.generator;

import static dev.colonnade.benchmarks.generator.Templates.each;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the schema of the workload {@code games.smallgame}, and writes it for Colonnade and for artemis-odb. Every
 * system has code of its own, as in a game, so that the JIT profiles each apart.
 */
final class SmallGameWriter {
    private static final int COMPONENTS = 24;
    private static final int ARCHETYPES = 40;
    private static final int SYSTEMS = 60;
    private static final int SYSTEMS_PER_CLASS = 6;

    /** Every archetype has this many first components, as most entities of a game have a position and a sprite. */
    private static final int COMMON = 2;

    /** With this seed, an archetype has 7.5 components on average, and a system matches 8.3 archetypes and never none. */
    private static final long SEED = 2_900_240;

    private final Random random = new Random(SEED);
    private final List<SortedSet<Integer>> archetypes = new ArrayList<>();
    private final List<Rule> systems = new ArrayList<>();

    /** A system that raises one component at the rate of another. Every second one also resets it at some age. */
    private record Rule(int number, int written, int read) {
        boolean resets() {
            return number % 2 == 1;
        }

        int maxAge() {
            return 20 + number;
        }
    }

    private SmallGameWriter() {
        for (int i = 0; i < ARCHETYPES; i++) {
            archetypes.add(drawArchetype());
        }
        for (int i = 0; i < SYSTEMS; i++) {
            systems.add(drawSystem(i));
        }
    }

    /** Returns the source of each class, by its name. */
    static Map<String, String> classes() {
        SmallGameWriter writer = new SmallGameWriter();
        return Map.of("ColonnadeSchema", writer.colonnade(), "ArtemisSchema", writer.artemis());
    }

    /** Returns the common components, and three to eight rare ones. */
    private SortedSet<Integer> drawArchetype() {
        SortedSet<Integer> components =
                new TreeSet<>(IntStream.range(0, COMMON).boxed().toList());
        int size = COMMON + 3 + random.nextInt(6);
        while (components.size() < size) {
            components.add(drawRare());
        }
        return components;
    }

    /** Of six systems, one writes a common component, one uses two rare ones, and four read a common one. */
    private Rule drawSystem(int number) {
        int rare = drawRare();
        return switch (number % 6) {
            case 0 -> new Rule(number, number / 6 % COMMON, rare);
            case 3 -> new Rule(number, rare, drawRareOtherThan(rare));
            default -> new Rule(number, rare, random.nextInt(COMMON));
        };
    }

    private int drawRare() {
        return COMMON + random.nextInt(COMPONENTS - COMMON);
    }

    private int drawRareOtherThan(int component) {
        int other = drawRare();
        return other == component ? drawRareOtherThan(component) : other;
    }

    private String colonnade() {
        int classes = SYSTEMS / SYSTEMS_PER_CLASS;
        String component = "    @Component record Meter%d(float level, float rate, int age) implements Meter {}";
        return """
                import dev.colonnade.*;
                import dev.colonnade.annotation.*;
                import dev.colonnade.system.System;
                import java.util.List;

                @javax.annotation.processing.Generated("SmallGameWriter")
                final class ColonnadeSchema {
                    static final List<Class<? extends Meter>> COMPONENTS = List.of(%s);

                    private ColonnadeSchema() {}

                %s

                %s

                    @World(
                            systems = {%s},
                            archetypes = {%s})
                    interface SmallGame {}

                    static Entity spawn(SmallGameWorld world, int index) {
                        return switch (index %% %d) {
                %s
                            default -> throw new IllegalArgumentException("The index is negative: " + index);
                        };
                    }

                %s}
                """.formatted(
                        each(COMPONENTS, ", ", "Meter%d.class"::formatted),
                        each(COMPONENTS, "\n", component::formatted),
                        each(ARCHETYPES, "\n", this::colonnadeArchetype),
                        each(classes, ", ", "Rules%d.class"::formatted),
                        each(ARCHETYPES, ", ", "Kind%d.class"::formatted),
                        ARCHETYPES,
                        each(ARCHETYPES, "\n", this::colonnadeSpawn),
                        each(classes, "\n", this::colonnadeClass));
    }

    private String colonnadeArchetype(int kind) {
        return "    @Archetype record Kind%d(%s) {}".formatted(kind, members(kind, ", ", "Meter%1$d meter%1$d"));
    }

    private String colonnadeSpawn(int kind) {
        return "            case %1$d -> world.spawn(new Kind%1$d(%2$s));"
                .formatted(kind, members(kind, ", ", "new Meter%1$d(0, Meter.rateOf(index, %1$d), 0)"));
    }

    private String colonnadeClass(int number) {
        int first = number * SYSTEMS_PER_CLASS;
        return """
                @Inline
                static final class Rules%1$d {
                    private Rules%1$d() {}

                %2$s}
                """.formatted(number, each(SYSTEMS_PER_CLASS, "\n", i -> colonnadeSystem(systems.get(first + i))))
                .indent(4);
    }

    private static String colonnadeSystem(Rule system) {
        String body = system.resets() ? """
                if (meter.age() > %2$d) {
                    return new Meter%1$d(0, meter.rate(), 0);
                }
                return new Meter%1$d(meter.level() + source.rate() * time.dt(), meter.rate(), meter.age() + 1);
                """ : """
                return new Meter%1$d(meter.level() + source.rate() * time.dt(), meter.rate(), meter.age());
                """;
        return """
                @System
                static Meter%2$d rule%1$d(Meter%2$d meter, Meter%3$d source, Time time) {
                %4$s}
                """.formatted(
                        system.number(),
                        system.written(),
                        system.read(),
                        body.formatted(system.written(), system.maxAge()).indent(4))
                .indent(4);
    }

    private String artemis() {
        String component = "    public static final class Meter%d extends MutableMeter {}";
        return """
                import com.artemis.*;
                import com.artemis.utils.IntBag;
                import dev.colonnade.benchmarks.games.smallgame.ArtemisGame.MutableMeter;
                import java.util.List;

                @javax.annotation.processing.Generated("SmallGameWriter")
                @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers.
                final class ArtemisSchema {
                    static final List<Class<? extends MutableMeter>> COMPONENTS = List.of(%s);

                    private ArtemisSchema() {}

                    static WorldConfiguration configuration() {
                        return new WorldConfiguration()
                %s;
                    }

                    static List<Archetype> archetypes(World world) {
                        return List.of(
                %s);
                    }

                %s

                %s}
                """.formatted(
                        each(COMPONENTS, ", ", "Meter%d.class"::formatted),
                        each(SYSTEMS, "\n", "                .setSystem(new Rule%d())"::formatted),
                        each(ARCHETYPES, ",\n", this::artemisArchetype),
                        each(COMPONENTS, "\n", component::formatted),
                        each(SYSTEMS, "\n", number -> artemisSystem(systems.get(number))));
    }

    private String artemisArchetype(int kind) {
        return "                new ArchetypeBuilder()%s.build(world)"
                .formatted(members(kind, "", ".add(Meter%d.class)"));
    }

    private static String artemisSystem(Rule system) {
        String body = system.resets()
                ? """
                Meter%d meter = meters.get(id);
                if (meter.age > %d) {
                    meter.level = 0;
                    meter.age = 0;
                } else {
                    meter.level += sources.get(id).rate * dt;
                    meter.age++;
                }
                """.formatted(system.written(), system.maxAge())
                : "meters.get(id).level += sources.get(id).rate * dt;";
        return Templates.artemisSystem(
                "Rule" + system.number(),
                "Aspect.all(List.of(Meter%d.class, Meter%d.class))".formatted(system.written(), system.read()),
                "ComponentMapper<Meter%d> meters;\nComponentMapper<Meter%d> sources;"
                        .formatted(system.written(), system.read()),
                "float dt = world.getDelta();",
                body);
    }

    /** Fills the template with each component of an archetype. */
    private String members(int kind, String separator, String template) {
        return archetypes.get(kind).stream().map(template::formatted).collect(Collectors.joining(separator));
    }
}
