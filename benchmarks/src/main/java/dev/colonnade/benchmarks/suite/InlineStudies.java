package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.inline.ColdBenchmark;
import dev.colonnade.benchmarks.inline.Form;
import dev.colonnade.benchmarks.inline.Kernel;
import dev.colonnade.benchmarks.inline.KernelBenchmark;
import dev.colonnade.benchmarks.inline.build.Build;
import dev.colonnade.benchmarks.inline.build.BuildBenchmark;
import dev.colonnade.benchmarks.inline.style.Style;
import dev.colonnade.benchmarks.inline.style.StyleBenchmark;
import dev.colonnade.benchmarks.suite.Study.Unit;
import java.util.ArrayList;
import java.util.List;

/** The studies of {@code @Inline}. */
final class InlineStudies {
    private static final String CALLED = "`inline(false)`";
    private static final int BOUNCERS = 1_000_000;
    private static final int BIRDS = 102_400;

    private InlineStudies() {}

    static List<Study> all() {
        return List.of(
                style("inline-style", "", "step"),
                style("inline-style-c1", ", C1 only", "stepWithC1"),
                vectors("inline-flock", "Flock, 102,400", BIRDS, Kernel.FLOCK),
                vectors(
                        "inline-bounce",
                        "Bounce, 1,000,000",
                        BOUNCERS,
                        Kernel.BOUNCE_BY_VALUE,
                        Kernel.BOUNCE_THROUGH_MUT),
                cold("inline-cold", "100", 100, 1.2),
                cold("inline-warming", "1,000", 1000, Target.NONE),
                build());
    }

    private static Study style(String name, String jit, String method) {
        List<Target> targets = new ArrayList<>();
        for (Style style : Style.values()) {
            String kind = nameOf(style);
            Case task = Case.of("", StyleBenchmark.class, method)
                    .with("style", style)
                    .with(Case.ENTITIES, 10_000);
            Case inlined = as(Form.INLINED, task, kind + ", `@Inline`");
            String title = kind + ", 10,000" + jit;
            double limit = style == Style.LOOKUP ? 1.5 : 1.1;
            targets.add(
                    new Target(title, inlined, as(Form.BY_HAND, task, kind + ", raw arrays"), limit).withNoGarbage());
            targets.add(new Target(title, inlined, as(Form.CALLED, task, kind + ", " + CALLED), Target.NONE));
        }
        return Study.of(name, "Systems by value, 10,000" + jit, Unit.NANOS_PER_ENTITY, targets);
    }

    /** The kernels do the same work, so they share one hand-written loop. */
    private static Study vectors(String name, String title, int entities, Kernel... kernels) {
        Case byHand = as(Form.BY_HAND, tick(kernels[0], "stepWithVectors", entities), "hand-written Vector API");
        List<Target> targets = new ArrayList<>();
        for (Kernel kernel : kernels) {
            String shape = shapeOf(kernel);
            Case task = tick(kernel, "stepWithVectors", entities);
            Case vector = as(Form.INLINED, task, "vector loop" + shape);
            Case scalar = as(Form.INLINED, tick(kernel, "step", entities), "scalar loop" + shape);
            Case called = as(Form.CALLED, task, CALLED + shape);
            targets.add(new Target(title + shape + ", vectors", vector, called, 0.1));
            targets.add(new Target(title + shape + ", vectors", vector, byHand, 1.5));
            targets.add(new Target(title + shape + ", scalars", scalar, called, Target.NONE));
        }
        return Study.of(name, title, Unit.NANOS_PER_ENTITY, targets);
    }

    private static Study cold(String name, String count, int ticks, double limit) {
        List<Target> targets = new ArrayList<>();
        for (Kernel kernel : List.of(Kernel.FLOCK, Kernel.BOUNCE_BY_VALUE)) {
            for (boolean c1 : List.of(false, true)) {
                String work = (kernel == Kernel.FLOCK ? "Flock" : "Bounce") + (c1 ? ", C1 only" : "");
                targets.add(new Target(
                        work + ", first " + count + " ticks with the vector module",
                        first(work + ", vector module", c1 ? "runWithC1AndVectors" : "runWithVectors", kernel, ticks),
                        first(work + ", scalar loop", c1 ? "runWithC1" : "run", kernel, ticks),
                        limit));
            }
        }
        return Study.of(name, "First " + count + " ticks, 102,400", Unit.MILLIS, targets);
    }

    private static Study build() {
        String title = "Build of 200 systems";
        Case plain = compile("no `@Inline`", Build.PLAIN);
        Case vectors = compile("`@Inline` and the vector module", Build.INLINE_WITH_VECTORS);
        return Study.of(
                "inline-build",
                title,
                Unit.MILLIS,
                List.of(
                        new Target(title, compile("`@Inline`", Build.INLINE), plain, 1.5),
                        new Target(title + ", with the vector module", vectors, plain, 1.5)));
    }

    private static String nameOf(Style style) {
        return switch (style) {
            case FLAT -> "Arithmetic";
            case BRANCH -> "Branches";
            case VEC -> "`Vec2` maths";
            case STATE -> "Enum switch";
            case OPTIONAL -> "`Optional`";
            case LOOKUP -> "Lookup";
        };
    }

    private static String shapeOf(Kernel kernel) {
        return switch (kernel) {
            case FLOCK -> "";
            case BOUNCE_BY_VALUE -> ", by value";
            case BOUNCE_THROUGH_MUT -> ", through `Mut`";
        };
    }

    private static Case as(Form form, Case task, String label) {
        return new Case(label, task.benchmark(), task.params()).with("form", form);
    }

    private static Case tick(Kernel kernel, String method, int entities) {
        return Case.of("", KernelBenchmark.class, method).with("kernel", kernel).with(Case.ENTITIES, entities);
    }

    private static Case first(String label, String method, Kernel kernel, int ticks) {
        return Case.of(label, ColdBenchmark.class, method)
                .with("kernel", kernel)
                .with("ticks", ticks);
    }

    private static Case compile(String label, Build build) {
        return Case.of(label, BuildBenchmark.class, "compile").with("build", build);
    }
}
