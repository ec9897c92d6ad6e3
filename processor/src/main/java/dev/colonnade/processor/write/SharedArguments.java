package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Words;
import org.jspecify.annotations.Nullable;

/** Writes the arguments of a system that are the same for every row. */
final class SharedArguments {
    private SharedArguments() {}

    /** Declares a parameter's value as a local and returns its name, or returns null if it varies by row. */
    static @Nullable String declare(Term term, int position, Scope scope, CodeBlock.Builder code) {
        return switch (term.role()) {
            case TIME -> local(code, Library.TIME, scope.name("time"), "lane.time()");
            case SCHEMA -> local(code, Library.SCHEMA, scope.name("schema"), "lane.handles().schema()");
            case DESPAWNER -> local(code, Library.DESPAWNER, scope.name("despawner"), "lane.handles().despawner()");
            case PENDING_DESPAWNS ->
                local(
                        code,
                        Library.PENDING_DESPAWNS,
                        scope.name("pendingDespawns"),
                        "lane.handles().pendingDespawns()");
            case RESOURCE ->
                local(code, type(term), scope.name(term.declaration(), ""), "$T.of(lane).get()", holder(term));
            case RESOURCE_MUT ->
                local(code, holder(term), scope.name(term.declaration(), "Mut"), "$T.of(lane)", holder(term));
            case SCRATCH, WRITTEN_SCRATCH ->
                local(code, type(term), scope.name(term.declaration(), ""), "lane.scratch($T.class)", type(term));
            case QUERY ->
                local(
                        code,
                        holder(term),
                        scope.name(term.declaration(), "Query"),
                        "lane.handles().query($T.TYPE, $L)",
                        holder(term),
                        position);
            case LOOKUP -> lookup(code, term, scope, LookupWriter.reader(term.declaration()), "lookup");
            case MUTABLE_LOOKUP -> lookup(code, term, scope, LookupWriter.writer(term.declaration()), "mutableLookup");
            case INDEX ->
                local(
                        code,
                        IndexWriter.name(term.declaration()),
                        scope.name(term.declaration(), "Index"),
                        "($T) lane.handles().index($T.TYPE)",
                        IndexWriter.name(term.declaration()),
                        holder(term));
            case HIERARCHY, MUTABLE_HIERARCHY ->
                local(code, Library.MUTABLE_HIERARCHY, scope.name("hierarchy"), "lane.handles().hierarchy()");

            case SPAWNER -> handle(code, term, scope, Library.SPAWNER);
            case CHANGES -> handle(code, term, scope, Library.CHANGES);
            case EMITTER, RETURNS_EVENT -> handle(code, term, scope, Library.EMITTER);
            case EVENTS -> handle(code, term, scope, Library.EVENTS);
            default -> null;
        };
    }

    private static String lookup(CodeBlock.Builder code, Term term, Scope scope, ClassName type, String method) {
        return local(
                code,
                type,
                scope.name(term.declaration(), "ById"),
                "($T) lane.handles().$L($T.TYPE)",
                type,
                method,
                holder(term));
    }

    /** Declares an object that the lane hands out by a method named after its interface. */
    private static String handle(CodeBlock.Builder code, Term term, Scope scope, ClassName generic) {
        return local(
                code,
                TypeNames.over(generic, term.declaration()),
                scope.name(term.declaration(), generic.simpleName()),
                "lane.handles().$L($T.TYPE)",
                Words.decapitalized(generic.simpleName()),
                holder(term));
    }

    private static String local(
            CodeBlock.Builder code, TypeName type, String name, String format, Object... arguments) {
        code.addStatement("$T $L = $L", type, name, CodeBlock.of(format, arguments));
        return name;
    }

    private static ClassName type(Term term) {
        return TypeNames.of(term.declaration());
    }

    private static ClassName holder(Term term) {
        return TypeNames.holder(term.declaration());
    }
}
