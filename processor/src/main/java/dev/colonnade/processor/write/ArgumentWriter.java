package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ElementKind;

/**
 * Writes a system's arguments, other than the components of its own row. What is the same for every row becomes a local
 * ahead of the loop.
 */
final class ArgumentWriter {
    private final Scope scope;
    private final CodeBlock.Builder locals;
    private boolean hasIds;
    private int parents;
    private boolean usesDeclaredNames;
    private final Map<Term, CodeBlock> parentColumns = new HashMap<>();

    ArgumentWriter(Scope scope, CodeBlock.Builder locals) {
        this.scope = scope;
        this.locals = locals;
    }

    /** Makes it name locals as the system names its parameters, for a loop that holds the system's code. */
    void useDeclaredNames() {
        usesDeclaredNames = true;
    }

    /** Declares what a parameter needs, and returns the expression for its value in the current row. */
    CodeBlock write(Term term, int position) {
        return switch (term.role()) {
            case ENTITY -> CodeBlock.of("$T.of($L)", Library.ENTITY, id());
            case PARENT -> parent(term);
            case ROWS -> CodeBlock.of("rows");
            case RNG -> CodeBlock.of("rng");
            case EVENT -> event(term);
            case TIME -> local(Library.TIME, scope.name("time"), "lane.time()");
            case SCHEMA -> local(Library.SCHEMA, scope.name("schema"), "lane.handles().schema()");
            case DESPAWNER -> local(Library.DESPAWNER, scope.name("despawner"), "lane.handles().despawner()");
            case PENDING_DESPAWNS ->
                local(Library.PENDING_DESPAWNS, scope.name("pendingDespawns"), "lane.handles().pendingDespawns()");
            case RESOURCE -> local(type(term), name(term, ""), "$L", resource(term));
            case RESOURCE_MUT -> local(holder(term), name(term, "Mut"), "$T.of(lane)", holder(term));
            case SCRATCH, WRITTEN_SCRATCH -> local(type(term), name(term, ""), "lane.scratch($T.class)", type(term));
            case QUERY ->
                local(
                        holder(term),
                        name(term, "Query"),
                        "lane.handles().query($T.TYPE, $L)",
                        holder(term),
                        Specs.labelled("parameter", position));
            case LOOKUP -> cast(term, LookupWriter.reader(term.declaration()), "ById", "lookup");
            case MUTABLE_LOOKUP -> cast(term, LookupWriter.writer(term.declaration()), "ById", "mutableLookup");
            case INDEX -> cast(term, IndexWriter.name(term.declaration()), "Index", "index");
            case HIERARCHY, MUTABLE_HIERARCHY ->
                local(Library.MUTABLE_HIERARCHY, scope.name("hierarchy"), "lane.handles().hierarchy()");
            case SPAWNER -> handle(term, Library.SPAWNER);
            case CHANGES -> handle(term, Library.CHANGES);
            case COMMANDS -> local(Library.COMMANDS, scope.name("commands"), "lane.handles().commands()");
            case PENDING -> handle(term, Library.PENDING);
            case EMITTER -> emitter(term);
            case EVENTS -> handle(term, Library.EVENTS);
            case VALUE, REF, MUT, COLUMNS, WRITTEN_COLUMNS ->
                throw new IllegalArgumentException("A loop reads its own row's " + term.text());
            case RETURNS_COMPONENT, RETURNS_RESOURCE, RETURNS_EVENT, RETURNS_BOOLEAN, RETURNS_SORT_KEY ->
                throw new IllegalArgumentException(term.text() + " is a result");
        };
    }

    /** Returns the expression for the id of the current row's entity. */
    CodeBlock id() {
        if (!hasIds) {
            locals.addStatement("long[] ids = table.ids()");
            hasIds = true;
        }
        return CodeBlock.of("ids[row]");
    }

    /** Returns the local that holds the columns of a {@code @Parent} parameter that has been written. */
    CodeBlock parentColumns(Term term) {
        return Objects.requireNonNull(parentColumns.get(term));
    }

    CodeBlock emitter(Term event) {
        return handle(event, Library.EMITTER);
    }

    /** Returns an expression that reads a resource anew. */
    static CodeBlock resource(Term term) {
        return CodeBlock.of("$T.of(lane).get()", holder(term));
    }

    private CodeBlock event(Term term) {
        locals.addStatement("$1T events = ($1T) lane.eventColumns()", holder(term))
                .addStatement("int first = lane.firstEvent()");
        return CodeBlock.of("events.get(first + row)");
    }

    /** The runtime calls the loop with rows whose parents are in one table, or that have none. */
    private CodeBlock parent(Term term) {
        CodeBlock held = local(
                holder(term),
                scope.name("parent" + Words.capitalized(term.data().name())),
                "($T) lane.parentColumns($L)",
                holder(term),
                Specs.labelled("parentIndex", parents++));
        parentColumns.put(term, held);
        if (term.isOptional()) {
            return CodeBlock.of("$1L == null ? $2T.empty() : $2T.of($1L.get(parentRow))", held, Optional.class);
        }
        locals.beginControlFlow("if ($L == null)", held).addStatement("return").endControlFlow();
        return CodeBlock.of("$L.get(parentRow)", held);
    }

    /** Declares an object that the lane hands out as the base of its generated class. */
    private CodeBlock cast(Term term, ClassName type, String suffix, String method) {
        return local(type, name(term, suffix), "($T) lane.handles().$L($T.TYPE)", type, method, holder(term));
    }

    /** Declares an object that the lane hands out by a method named after its interface. */
    private CodeBlock handle(Term term, ClassName generic) {
        return local(
                TypeNames.over(generic, term.declaration()),
                name(term, generic.simpleName()),
                "lane.handles().$L($T.TYPE)",
                Words.decapitalized(generic.simpleName()),
                holder(term));
    }

    private String name(Term term, String suffix) {
        boolean isOwn =
                term.origin().getKind() == ElementKind.PARAMETER && !term.text().contains(" in ");
        return usesDeclaredNames && isOwn ? scope.name(term.name()) : scope.name(term.declaration(), suffix);
    }

    private CodeBlock local(TypeName type, String name, String format, Object... arguments) {
        locals.addStatement("$T $L = $L", type, name, CodeBlock.of(format, arguments));
        return CodeBlock.of("$L", name);
    }

    private static ClassName type(Term term) {
        return TypeNames.of(term.declaration());
    }

    private static ClassName holder(Term term) {
        return TypeNames.holder(term.declaration());
    }
}
