package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

class ScaleTest {
    /** HotSpot never compiles a longer method. */
    private static final int MAX_BYTES = 8000;

    private static final int MAX_INLINED_BYTES = 325;

    @ParameterizedTest
    @ValueSource(ints = {33, 65})
    void worldsJustWiderThanAMaskWork(int components) throws Throwable {
        check(WideWorld.ofComponents(components));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 12, 25})
    void aLoopWithSparseAndParentOptionalsStaysShortEnoughToCompile(int width) throws Throwable {
        String fields = IntStream.range(0, width).mapToObj(i -> "int f" + i).collect(Collectors.joining(", "));
        check(Program.of("""
                class Main {
                    @Component record Sum(int value) {}
                    @Component @Sparse record First(Entity who, %1$s) {}
                    @Component @Sparse record Second(Entity who, %1$s) {}
                    @Component record Above(int value) {}
                    @Component record Absent(int value) {}
                    @System static Sum add(Optional<First> first, Optional<Second> second, Sum sum,
                            @Parent Optional<Above> above, @Parent Optional<Absent> absent) {
                        return new Sum(first.map(First::f0).orElse(0) + second.map(Second::f0).orElse(0)
                                + above.map(Above::value).orElse(0) + absent.map(Absent::value).orElse(1000));
                    }
                    @World(systems = Main.class) interface Sim {}
                    static void run() {
                        SimWorld world = SimWorld.builder().build();
                        Entity[] all = {world.spawn(), world.spawn(), world.spawn()};
                        for (Entity entity : all) world.entity(entity).add(new Sum(0));
                        world.entity(all[0]).add(new Above(100));
                        world.entity(all[1]).add(new First(Entity.NONE, %2$s));
                        world.entity(all[2]).add(new Second(Entity.NONE, %3$s));
                        world.hierarchy().attach(all[1], all[0]);
                        world.update();
                        world.tick(1);
                        assert Arrays.stream(all).map(world.sumById()::value).toList().equals(List.of(1000, 1101, 1010));
                    }
                }
                """.formatted(fields, "1" + ", 0".repeat(width - 1), "10" + ", 0".repeat(width - 1))));
    }

    @Test
    @Tag("slow")
    void aWorldOf257ComponentsWorks() throws Throwable {
        check(WideWorld.ofComponents(257));
    }

    @Test
    @Tag("slow")
    void aWorldOf300Components300SystemsAnd100ArchetypesWorks() throws Throwable {
        check(WideWorld.ofSize(300));
    }

    @Test
    @Tag("slow")
    void aWorldOf700SystemsWorks() throws Throwable {
        Outcome outcome = Build.javac().compile(WideWorld.ofSystems(700)).assertClean();
        // An enum's initialiser cannot be split, and runs only once.
        assertThat(longMethods(outcome)).containsOnlyKeys("game/SimSystem.class <clinit>()V");
        outcome.run("game.Main");
    }

    @ParameterizedTest
    @EnumSource
    void evenTheShortestLoopIsTooLongToInline(Build.Compiler compiler) {
        Outcome outcome = Build.with(compiler).compile(Program.of("""
                @Component record Mark() {}
                class Life {
                    @System static void once() {}
                    @System static Mark first() { return new Mark(); }
                    @System static Mark second() { return new Mark(); }
                }
                """)).assertClean();
        Map<String, CodeSizeEvaluator> loops = methods(outcome);
        loops.keySet().removeIf(name -> !name.matches(".*LifeLoops.*/Lane;.*"));
        assertThat(loops.values()).hasSize(4).allMatch(size -> size.getMinSize() > MAX_INLINED_BYTES);
    }

    private static void check(Program program) throws Throwable {
        Outcome outcome = Build.javac().compile(program).assertClean();
        assertThat(longMethods(outcome)).isEmpty();
        outcome.run("game.Main");
    }

    /** Returns the generated methods that may be over the limit, each with an upper bound on its size. */
    private static Map<String, Integer> longMethods(Outcome outcome) {
        Map<String, Integer> sizes = new TreeMap<>();
        methods(outcome).forEach((name, size) -> sizes.put(name, size.getMaxSize()));
        sizes.values().removeIf(size -> size <= MAX_BYTES);
        return sizes;
    }

    private static Map<String, CodeSizeEvaluator> methods(Outcome outcome) {
        Map<String, CodeSizeEvaluator> methods = new TreeMap<>();
        outcome.classes().forEach((path, code) -> {
            if (outcome.generated().containsKey(path.replaceFirst("(\\$.*)?\\.class", ".java"))) {
                ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return methods.computeIfAbsent(
                                path + " " + name + descriptor, key -> new CodeSizeEvaluator(null));
                    }
                };
                new ClassReader(code).accept(visitor, 0);
            }
        });
        assertThat(methods).isNotEmpty();
        return methods;
    }
}
