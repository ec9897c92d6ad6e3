package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.internal.ArchetypeTable;
import dev.colonnade.internal.BaseEntity;
import dev.colonnade.internal.BaseWorld;
import dev.colonnade.internal.ComponentIndex;
import dev.colonnade.internal.ComponentLookup;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RowRef;
import dev.colonnade.internal.SystemSpawner;
import dev.colonnade.internal.ViewCursor;
import dev.colonnade.internal.ViewQuery;
import dev.colonnade.internal.WorldDescription;
import dev.colonnade.internal.WorldWiring;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Gives a user's declarations every name that generated code or its base classes use, so that a new member which
 * collides is found without anyone thinking of it.
 */
@Tag("slow")
class NamesTest {
    private static final Set<String> NOT_FOR_RECORD_FIELDS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");
    /** Few enough for systems of such a record to be fused. */
    private static final int FIELDS_PER_RECORD = 15;

    private static final List<String> NAMES = names();

    @ParameterizedTest
    @ValueSource(strings = {"int", "long", "dev.colonnade.Entity", "java.lang.Object"})
    void fieldsOfStoredRecords(String type) {
        StringBuilder program = new StringBuilder();
        for (int from = 0; from < NAMES.size(); from += FIELDS_PER_RECORD) {
            String fields = NAMES.subList(from, Math.min(NAMES.size(), from + FIELDS_PER_RECORD)).stream()
                    .map(name -> "@Indexed " + type + " " + name)
                    .collect(Collectors.joining(", "));
            program.append("""
                    @Component @Tracked record C%1$s(%2$s) {}
                    @Resource record R%1$s(%3$s) {}
                    @Event record E%1$s(%3$s) {}
                    class Life%1$s {
                        @System static C%1$s same(C%1$s c) { return c; }
                        @System static F%1$s fused(F%1$s f) { return f; }
                        @System static F%1$s again(F%1$s f) { return f; }
                    }
                    @Component @Tracked record F%1$s(%3$s) {}
                    """.formatted(from, fields, fields.replace("@Indexed ", "")));
        }
        Build.javac().compile(Program.of(program.toString())).assertClean();
    }

    @Test
    void fieldsOfArchetypesAndViews() {
        StringBuilder program =
                new StringBuilder(WideWorld.each(0, FIELDS_PER_RECORD, "\n", i -> "@Component record C" + i + "() {}"));
        for (int from = 0; from < NAMES.size(); from += FIELDS_PER_RECORD) {
            List<String> names = NAMES.subList(from, Math.min(NAMES.size(), from + FIELDS_PER_RECORD));
            String parts = WideWorld.each(0, names.size(), ", ", i -> "C" + i + " " + names.get(i));
            program.append("""
                    @Archetype record A%1$s(%2$s) {}
                    @World(archetypes = A%1$s.class) interface Sim%1$s {}
                    @View record V%1$s(%2$s) {}
                    @View record O%1$s(%3$s) {}
                    """.formatted(from, parts, parts.replaceAll("(C\\d+) ", "Optional<$1> ")));
        }
        Build.javac().compile(Program.of(program.toString())).assertClean();
    }

    @Test
    void systemsAndPhases() {
        List<String> names = NAMES.stream()
                .filter(name -> !Set.of("tick", "lifecycle").contains(name))
                .toList();
        String program = WideWorld.each(0, names.size(), "\n", i -> """
                class L%1$s { @System static void %2$s(PositionMut position) {} }
                """.formatted(i, names.get(i)));
        String phases = WideWorld.each(
                0, names.size(), ", ", i -> "@Phase(name = \"%s\", systems = L%s.class)".formatted(names.get(i), i));
        Build.javac()
                .compile(Program.of("@Component record Position(float x) {}\n" + program + "@World(phases = {" + phases
                        + "}) interface Sim {}"))
                .assertClean();
    }

    /** Top-level types, where they can hide the most. */
    @ParameterizedTest
    @ValueSource(strings = {"component", "resource", "archetype", "systems"})
    void types(String kind) {
        List<String> names = NAMES.stream()
                .map(name -> Character.toUpperCase(name.charAt(0)) + name.substring(1))
                .filter(name -> !name.matches("Class|.+(Columns|Ref|Mut|Index|Table|Loops)|[A-Z_]{2,}"))
                .filter(name -> !name.startsWith("Sim"))
                .distinct()
                .toList();
        String declaration = switch (kind) {
            case "component" -> """
                    @$Component @$Tracked record %1$s(@$Indexed int x, java.lang.String y, dev.colonnade.Entity z) {}
                    class Z%2$s {
                        @dev.colonnade.system.System static %1$s a(%1$s v, dev.colonnade.Entity e, dev.colonnade.Rng r,
                                dev.colonnade.Time t, java.util.Optional<Zed> o) { return v; }
                        @dev.colonnade.system.System static %1$s b(%1$s v, dev.colonnade.Entity e) { return v; }
                        @dev.colonnade.system.System static %1$s c(%1$s v, dev.colonnade.Time t) { return v; }
                        @dev.colonnade.system.System static void d(ZedMut z, java.util.Optional<%1$s> v) {}
                    }
                    """;
            case "resource" -> """
                    @$Resource record %1$s(int x) {}
                    class Z%2$s { @dev.colonnade.system.System static void a(%1$s v, ZedMut z, dev.colonnade.Time t) {} }
                    """;
            case "archetype" -> """
                    @$Component record Tag%2$s() {}
                    @$Archetype record %1$s(Zed zed, Tag%2$s tag) {}
                    class Z%2$s { @dev.colonnade.system.System static void a(Zed z, dev.colonnade.Spawner<%1$s> s) {} }
                    """;
            default -> """
                    class %1$s {
                        @dev.colonnade.system.System void a%2$s(Zed z, dev.colonnade.Time t) {}
                        @dev.colonnade.system.System static void b%2$s(ZedMut z, dev.colonnade.Entity e) {}
                    }
                    """;
        };
        StringBuilder source = new StringBuilder("package game; @$Component record Zed(int x) {}\n");
        // Enough archetypes for a system to loop over its tables.
        source.append(WideWorld.each(0, 4, "", """
                @$Component record Zag%1$s() {}
                @$Archetype record Zoo%1$s(Zed zed, Zag%1$s zag) {}
                """::formatted));
        String zoos = WideWorld.each(0, 4, ", ", "Zoo%s.class"::formatted);
        // A builder takes each instance, and a method has at most 255 parameters.
        for (int from = 0; from < names.size(); from += 100) {
            int to = Math.min(names.size(), from + 100);
            source.append(WideWorld.each(from, to, "", i -> declaration.formatted(names.get(i), i)))
                    .append("@$World(archetypes = {%s}, systems = {%s}) interface Sim%s {}\n"
                            .formatted(
                                    zoos,
                                    WideWorld.each(
                                            from,
                                            to,
                                            ", ",
                                            i -> (kind.equals("systems") ? names.get(i) : "Z" + i) + ".class"),
                                    from));
        }
        Program program =
                new Program(Map.of("game/Main.java", source.toString().replace("@$", "@dev.colonnade.annotation.")));
        Build.javac().compile(program).assertClean();
    }

    private static List<String> names() {
        Program world = Program.of(Program.cases("golden.txt").get("world"))
                .replace("@Component public record Velocity(", "@Component @Tracked public record Velocity(@Indexed ");
        Set<String> names =
                new TreeSet<>(List.of("record", "var", "sealed", "java", "dev", "game", "changed", "tables", "i"));
        for (String source :
                Build.javac().compile(world).assertClean().generated().values()) {
            String code = source.replaceAll("(?m)^\\s*(/|\\*|import|package).*|\"[^\"]*\"", "");
            Pattern.compile("\\b[A-Za-z]\\w*")
                    .matcher(code)
                    .results()
                    .map(MatchResult::group)
                    .forEach(names::add);
        }
        for (Class<?> base : List.of(
                ArchetypeTable.class,
                BaseEntity.class,
                BaseWorld.class,
                ComponentIndex.class,
                ComponentLookup.class,
                RecordColumns.class,
                RowRef.class,
                SystemSpawner.class,
                ViewCursor.class,
                ViewQuery.class,
                WorldDescription.class,
                WorldWiring.class,
                Object.class)) {
            Stream.of(base.getDeclaredMethods(), base.getDeclaredFields(), base.getMethods())
                    .<Member>flatMap(Stream::of)
                    .filter(member -> !member.isSynthetic())
                    .forEach(member -> names.add(member.getName()));
        }
        names.removeIf(name -> SourceVersion.isKeyword(name) || NOT_FOR_RECORD_FIELDS.contains(name));
        assertThat(names).contains("row", "lane", "TYPE", "Require", "moveTo");
        return new ArrayList<>(names);
    }
}
