package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.diagnostic.Refusal;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.plan.FusedLoop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The inlined loops of one class of systems.
 *
 * @param loops by the name of the system or of the fused loop, for those that have {@code @Inline}
 */
public record InlinedClass(Map<String, InlinedLoop> loops, List<Surroundings.Reliance> reliances) {
    /** Compiles the loops. Without surroundings the compiler shows no bodies, and each loop calls its method. */
    public static InlinedClass of(SystemClass owner, @Nullable Surroundings surroundings) {
        Map<String, InlinedLoop> loops = new LinkedHashMap<>();
        for (SystemMethod system : owner.systems()) {
            if (system.isInline()) {
                loops.put(system.name(), compile(owner, List.of(system), surroundings));
            }
        }
        for (FusedLoop fused : FusedLoop.of(owner)) {
            if (fused.systems().stream()
                    .map(system -> loops.get(system.name()))
                    .anyMatch(loop -> loop != null && loop.isInlined())) {
                loops.put(fused.name(), compile(owner, fused.systems(), surroundings));
            }
        }
        boolean inlinesAny = loops.values().stream().anyMatch(InlinedLoop::isInlined);
        return new InlinedClass(loops, surroundings != null && inlinesAny ? surroundings.reliances() : List.of());
    }

    private static InlinedLoop compile(
            SystemClass owner, List<SystemMethod> systems, @Nullable Surroundings surroundings) {
        if (surroundings == null) {
            return InlinedLoop.calling("this compiler does not show method bodies to a processor, as javac does");
        }
        try {
            if (surroundings.summary(owner.type()) == null) {
                return InlinedLoop.calling("the processor was given its class file, and no record of its body");
            }
            return new LoopCompiler(systems, surroundings).compile();
        } catch (Refusal notYet) {
            throw notYet;
        } catch (RuntimeException | StackOverflowError fault) {
            // A body with a mistake can get this far, and javac's own error for it must not be crowded out.
            return InlinedLoop.calling("the processor could not translate it (" + fault + ")");
        }
    }
}
