package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.PlannedSystem;
import dev.colonnade.processor.plan.WorldPlan;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/**
 * Names the numbers by which the runtime knows a world's phases, systems, tables, components and views. They are
 * compile-time constants of a private nested class, which is therefore never loaded.
 */
final class Numbers {
    /** In the order in which they are listed. */
    private enum Series {
        PHASE("phases", "_PHASE"),
        SYSTEM("systems", ""),
        TABLE("tables", "_TABLE"),
        COMPONENT("components", ""),
        VIEW("views", "_VIEW");

        private final String plural;
        private final String suffix;

        Series(String plural, String suffix) {
            this.plural = plural;
            this.suffix = suffix;
        }
    }

    private record Key(Series series, int number) {}

    private final WorldPlan plan;
    private final ClassName holder;
    private final Scope names = new Scope();
    private final Map<Key, String> used =
            new TreeMap<>(Comparator.comparing(Key::series).thenComparing(Key::number));

    Numbers(WorldPlan plan, ClassName outer) {
        this.plan = plan;
        holder = TypeNames.privateClass(outer, "Numbers", plan.world());
    }

    CodeBlock phase(String phase) {
        return constant(Series.PHASE, plan.phases().indexOf(phase), phase);
    }

    CodeBlock system(PlannedSystem system) {
        return constant(Series.SYSTEM, system.index(), system.method().fullName());
    }

    CodeBlock table(Declaration archetype) {
        return constant(Series.TABLE, plan.indexOf(archetype), archetype.name());
    }

    CodeBlock component(Declaration component) {
        return constant(Series.COMPONENT, plan.indexOf(component), component.name());
    }

    CodeBlock view(Declaration view) {
        return constant(Series.VIEW, plan.indexOf(view), view.name());
    }

    /** Adds the class, with the constants that have been asked for. */
    void addTo(TypeSpec.Builder outer) {
        if (used.isEmpty()) {
            return;
        }
        TypeSpec.Builder type = TypeSpec.classBuilder(holder)
                .addJavadoc("The numbers by which the runtime knows the parts of this world.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        Set<Series> begun = EnumSet.noneOf(Series.class);
        used.forEach((key, name) -> {
            FieldSpec.Builder field = FieldSpec.builder(int.class, name, Modifier.STATIC, Modifier.FINAL);
            if (begun.add(key.series())) {
                field.addJavadoc("The $L begin here.\n", key.series().plural);
            }
            type.addField(field.initializer("$L", key.number()).build());
        });
        outer.addType(type.build());
    }

    private CodeBlock constant(Series series, int number, String subject) {
        String name = used.computeIfAbsent(
                new Key(series, number), key -> names.method(Words.constant(subject) + series.suffix));
        return CodeBlock.of("$T.$L", holder, name);
    }
}
