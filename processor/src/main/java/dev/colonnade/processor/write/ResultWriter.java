package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Term;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a system's call together with what becomes of its result, which it holds in a local named {@code result}. */
final class ResultWriter {
    private final @Nullable Term result;
    private final ArgumentWriter arguments;

    /** Declared once, however many loops the method has. */
    private @Nullable CodeBlock emitter;

    ResultWriter(@Nullable Term result, ArgumentWriter arguments) {
        this.result = result;
        this.arguments = arguments;
    }

    /** Returns the statements. {@code store} gives those that write {@code result} to a component's row. */
    CodeBlock write(CodeBlock call, Function<Data, CodeBlock> store) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (result == null) {
            return code.addStatement("$L", call).build();
        }
        CodeBlock.Builder used = switch (result.role()) {
            case RETURNS_COMPONENT ->
                code.addStatement("$T result = $L", TypeNames.of(result.data()), call)
                        .add(store.apply(result.data()));
            case RETURNS_RESOURCE -> code.addStatement("$T.of(lane).set($L)", TypeNames.holder(result.data()), call);
            case RETURNS_EVENT ->
                code.addStatement("$T<$T> result = $L", Optional.class, TypeNames.of(result.data()), call)
                        .beginControlFlow(
                                "if ($T.value(result, $S).isPresent())", Library.REQUIRE, "The returned Optional")
                        .addStatement("$L.emit(result.get())", emitter(result))
                        .endControlFlow();
            case RETURNS_BOOLEAN ->
                code.addStatement("boolean result = $L", call)
                        .beginControlFlow("if (result)")
                        .addStatement("lane.despawn($L)", arguments.id())
                        .endControlFlow();
            case RETURNS_SORT_KEY -> code.addStatement("lane.sortBy(table, row, $L)", call);
            case VALUE,
                    REF,
                    MUT,
                    ENTITY,
                    PARENT,
                    COLUMNS,
                    WRITTEN_COLUMNS,
                    ROWS,
                    EVENT,
                    RESOURCE,
                    RESOURCE_MUT,
                    SCRATCH,
                    WRITTEN_SCRATCH,
                    TIME,
                    RNG,
                    SCHEMA,
                    QUERY,
                    LOOKUP,
                    INDEX,
                    HIERARCHY,
                    MUTABLE_HIERARCHY,
                    MUTABLE_LOOKUP,
                    SPAWNER,
                    DESPAWNER,
                    CHANGES,
                    COMMANDS,
                    PENDING,
                    PENDING_DESPAWNS,
                    EMITTER,
                    EVENTS -> throw new IllegalArgumentException(result.text() + " is a parameter");
        };
        return used.build();
    }

    private CodeBlock emitter(Term event) {
        if (emitter == null) {
            emitter = arguments.emitter(event);
        }
        return emitter;
    }
}
