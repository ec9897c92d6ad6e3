package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.plan.Lifetime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the arguments of a call as the system declares them. Each bundle is built as seldom as its members allow. */
final class BundleWriter {
    private final Scope scope;
    private final CodeBlock.Builder ahead;
    private final CodeBlock.Builder eachRow;
    private final Map<ClassRef, CodeBlock> built = new HashMap<>();

    /** Makes a writer for one loop, which adds to the code ahead of it and to that of each row. */
    BundleWriter(Scope scope, CodeBlock.Builder ahead, CodeBlock.Builder eachRow) {
        this.scope = scope;
        this.ahead = ahead;
        this.eachRow = eachRow;
    }

    /** Returns the arguments, given an expression for each of {@link SystemMethod#parameters}. */
    List<CodeBlock> arguments(SystemMethod system, List<CodeBlock> terms) {
        return system.signature().declared().stream()
                .map(parameter -> value(system, parameter, terms, Lifetime.LANE))
                .toList();
    }

    private CodeBlock value(SystemMethod system, Parameter parameter, List<CodeBlock> terms, Lifetime longest) {
        if (parameter instanceof Term term) {
            return terms.get(system.signature().positionOf(term));
        }
        Bundle bundle = (Bundle) parameter;
        CodeBlock value = built.get(bundle.type());
        if (value == null) {
            Lifetime life = Lifetime.of(system, bundle).atMost(longest);
            // The JIT can dissolve a new bundle with those inside it, but must read a kept one in each row.
            Lifetime inner = life == Lifetime.LANE ? Lifetime.LANE : Lifetime.LOOP;
            value = build(
                    bundle,
                    life,
                    bundle.members().stream()
                            .map(member -> value(system, member, terms, inner))
                            .toList());
            built.put(bundle.type(), value);
        }
        return value;
    }

    private CodeBlock build(Bundle bundle, Lifetime life, List<CodeBlock> members) {
        ClassName type = TypeNames.of(bundle);
        String name = scope.name(bundle, "");
        CodeBlock made = CodeBlock.of("new $T($L)", type, Specs.list(members));
        if (life == Lifetime.LANE) {
            ahead.addStatement("$1T $2L = lane.handles().bundle($1T.class)", type, name)
                    .beginControlFlow("if ($L == null)", name)
                    .addStatement("$L = lane.handles().keepBundle($T.class, $L)", name, type, made)
                    .endControlFlow();
        } else {
            (life == Lifetime.LOOP ? ahead : eachRow).addStatement("$T $L = $L", type, name, made);
        }
        return CodeBlock.of("$L", name);
    }
}
