package dev.colonnade.benchmarks.generator;

import static dev.colonnade.benchmarks.generator.Templates.each;

import java.util.Map;

/**
 * Writes the tags and systems of the workload {@code games.tags} for each contender. Every system has code of its own,
 * as in a game, so that the JIT profiles each apart.
 */
final class TagsWriter {
    private static final int GAUGES = 4;
    private static final int TAGS = 10;
    private static final int FLIPPED_TAGS = 3;
    private static final int SYSTEMS = 27;

    private TagsWriter() {}

    /** A system that raises one gauge at the rate of the next. The first ten exclude no tag. */
    private record Raise(int number) {
        int written() {
            return number % GAUGES;
        }

        int read() {
            return (number + 1) % GAUGES;
        }

        int with() {
            return number % TAGS;
        }

        boolean excludes() {
            return number >= TAGS;
        }

        /** Spreads the excluded tags, and passes over the one that the system needs. */
        int without() {
            int tag = (3 * number + number / TAGS + 1) % TAGS;
            return tag == with() ? (tag + 1) % TAGS : tag;
        }
    }

    /** Returns the source of each class, by its name. */
    static Map<String, String> classes() {
        return Map.of(
                "PlainSystems", colonnade("Plain", "@Component"),
                "SparseSystems", colonnade("Sparse", "@Component @Sparse"),
                "ArtemisSystems", artemis(),
                "BitSetSystems", bitSets());
    }

    private static String colonnade(String kind, String annotations) {
        String tags = each(TAGS, "\n", tag -> "    %s record %sTag%d() {}".formatted(annotations, kind, tag));
        String adds = each(TAGS, "\n", tag -> """
                if (Mobs.startsWith(mob.seed().bits(), %2$d)) {
                    world.entity(entity).add(new %1$sTag%2$d());
                }
                """.formatted(kind, tag).indent(8).stripTrailing());
        return """
                import dev.colonnade.*;
                import dev.colonnade.annotation.*;
                import dev.colonnade.benchmarks.games.tags.Gauges.*;
                import dev.colonnade.system.System;
                import java.util.Optional;

                @javax.annotation.processing.Generated("TagsWriter")
                @Inline
                final class %1$sSystems {
                    private %1$sSystems() {}

                %2$s

                    @World(systems = %1$sSystems.class, archetypes = Mob.class)
                    interface %1$sTags {}

                    static Entity spawn(%1$sTagsWorld world, Mob mob) {
                        Entity entity = world.spawn(mob);
                %3$s
                        return entity;
                    }

                %4$s
                %5$s}
                """.formatted(
                        kind,
                        tags,
                        adds,
                        each(SYSTEMS, "\n", number -> colonnadeRaise(kind, new Raise(number))),
                        each(FLIPPED_TAGS, "\n", tag -> colonnadeFlip(kind, tag)));
    }

    private static String colonnadeRaise(String kind, Raise system) {
        String filter = "@With(%sTag%d.class)".formatted(kind, system.with())
                + (system.excludes() ? " @Without(%sTag%d.class)".formatted(kind, system.without()) : "");
        return """
                @System %1$s
                static Gauge%3$d raise%2$d(Gauge%3$d gauge, Gauge%4$d source, Time time) {
                    return new Gauge%3$d(gauge.level() + source.rate() * time.dt(), gauge.rate());
                }
                """.formatted(filter, system.number(), system.written(), system.read())
                .indent(4);
    }

    private static String colonnadeFlip(String kind, int tag) {
        return """
                @System
                static void flip%1$d(Entity mob, SeedRef seed, Optional<%2$s> tag, Changes<%2$s> changes, Time time) {
                    if (Mobs.flips(seed.bits(), %1$d, (int) time.tick())) {
                        if (tag.isPresent()) {
                            changes.remove(mob);
                        } else {
                            changes.add(mob, new %2$s());
                        }
                    }
                }
                """.formatted(tag, kind + "Tag" + tag).indent(4);
    }

    private static String artemis() {
        return """
                import com.artemis.*;
                import com.artemis.utils.IntBag;
                import dev.colonnade.benchmarks.games.tags.ArtemisTags.*;
                import java.util.List;

                @javax.annotation.processing.Generated("TagsWriter")
                @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers.
                final class ArtemisSystems {
                    static final List<Class<? extends Component>> TAGS = List.of(%s);

                    private ArtemisSystems() {}

                    static WorldConfiguration configuration(boolean flips) {
                        WorldConfiguration configuration = new WorldConfiguration()
                %s;
                        if (flips) {
                %s
                        }
                        return configuration;
                    }

                %s

                %s
                %s}
                """.formatted(
                        each(TAGS, ", ", "Tag%d.class"::formatted),
                        each(SYSTEMS, "\n", "                .setSystem(new Raise%d())"::formatted),
                        each(FLIPPED_TAGS, "\n", "            configuration.setSystem(new Flip%d());"::formatted),
                        each(TAGS, "\n", "    public static final class Tag%d extends Component {}"::formatted),
                        each(SYSTEMS, "\n", number -> artemisRaise(new Raise(number))),
                        each(FLIPPED_TAGS, "\n", TagsWriter::artemisFlip));
    }

    private static String artemisRaise(Raise system) {
        String exclusion = system.excludes() ? ".exclude(List.of(Tag%d.class))".formatted(system.without()) : "";
        return Templates.artemisSystem(
                "Raise" + system.number(),
                "Aspect.all(List.of(Gauge%d.class, Gauge%d.class, Tag%d.class))%s"
                        .formatted(system.written(), system.read(), system.with(), exclusion),
                "ComponentMapper<Gauge%d> gauges;\nComponentMapper<Gauge%d> sources;"
                        .formatted(system.written(), system.read()),
                "float dt = world.getDelta();",
                "gauges.get(id).level += sources.get(id).rate * dt;");
    }

    private static String artemisFlip(int tag) {
        return Templates.artemisSystem(
                "Flip" + tag,
                "Aspect.all(List.of(Seed.class))",
                "ComponentMapper<Seed> seeds;\nComponentMapper<Tag%d> tags;\nprivate int ticks;".formatted(tag),
                "int tick = ticks++;",
                """
                if (Mobs.flips(seeds.get(id).bits, %d, tick)) {
                    tags.set(id, !tags.has(id));
                }
                """.formatted(tag));
    }

    private static String bitSets() {
        return """
                @javax.annotation.processing.Generated("TagsWriter")
                final class BitSetSystems {
                    private BitSetSystems() {}

                    static void run(float[][] levels, float[][] rates, long[][] tags) {
                %s
                    }
                }
                """.formatted(each(SYSTEMS, "\n", number -> bitSetRaise(new Raise(number))));
    }

    private static String bitSetRaise(Raise system) {
        String without = system.excludes() ? "tags[" + system.without() + "]" : "null";
        return "        BitSetTags.raise(levels[%d], rates[%d], tags[%d], %s);"
                .formatted(system.written(), system.read(), system.with(), without);
    }
}
