package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Contents;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.History;
import dev.colonnade.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes the class that tells the runtime how to take apart and build the records inside object columns. It is a class
 * of its own, so that a world which never saves does not load it.
 */
final class ContentsWriter {
    /** Upper estimates of bytecode. */
    private static final int BYTES_PER_CALL = 24;

    private static final int BYTES_PER_CLASS = 32;
    private static final int BYTES_PER_NAME = 8;

    private final Data data;
    private final LongMethod body = new LongMethod();
    private final String className;
    private final ParameterSpec types;
    private final String value;
    private final String fields;

    ContentsWriter(Data data) {
        this.data = data;
        Scope scope = new Scope();
        scope.reserve(data.type(), Stream.concat(Stream.of(data.type()), data.classes()));
        className = scope.method("Contents");
        types = ParameterSpec.builder(Library.VALUE_DEFINITIONS, scope.name("types"))
                .build();
        value = scope.name("value");
        fields = scope.name("fields");
    }

    /** Spells a column's type, where an array is its class alone, so that starting a world loads no more for it. */
    static CodeBlock columnType(TypeRef type) {
        return valueType(type, false);
    }

    /** Returns the method of {@code TYPE} that hands over to the class, which is nested in {@code columns}. */
    Stream<MethodSpec> callback(ClassName columns) {
        return data.contents().isEmpty()
                ? Stream.empty()
                : Stream.of(Specs.callback("define", TypeName.VOID)
                        .addParameter(types)
                        .addStatement("new $T().define($N)", columns.nestedClass(className), types)
                        .build());
    }

    /** Returns the class, or nothing for a record that holds no such type. */
    List<TypeSpec> write() {
        Contents contents = data.contents();
        if (contents.isEmpty()) {
            return List.of();
        }
        contents.arrays()
                .forEach((path, type) -> add(CodeBlock.of("column($S, $L)", path, valueType(type, true)), type, 0));
        contents.choices().forEach(this::choice);
        contents.records().forEach(this::record);
        for (History.Constant constant : contents.constants()) {
            body.add(
                    CodeBlock.of("$N.$L", types, HistoryWriter.constant(constant)),
                    BYTES_PER_CALL + BYTES_PER_NAME * constant.names().size());
        }
        List<MethodSpec> parts = new ArrayList<>();
        return List.of(TypeSpec.classBuilder(className)
                .addJavadoc("What saves need to know of the objects in {@link $T}.\n", TypeNames.of(data))
                // A generic record is built through its raw type.
                .addAnnotation(Specs.suppress("unchecked"))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addMethod(MethodSpec.methodBuilder("define")
                        .addParameter(types)
                        .addCode(body.code("define", new Scope(), types, parts))
                        .build())
                .addMethods(parts)
                .build());
    }

    private void choice(Contents.Choice choice) {
        add(CodeBlock.of("sealed($L)", valueType(choice.type(), true)), choice.type(), 0);
        for (Contents.Subtype subtype : choice.subtypes()) {
            add(
                    CodeBlock.of(
                            "$L($S, $L$L)",
                            subtype.isGroup() ? "group" : "subtype",
                            subtype.name(),
                            valueType(subtype.type(), true),
                            HistoryWriter.further(subtype.formerNames())),
                    subtype.type(),
                    subtype.formerNames().size());
        }
    }

    private void record(Contents.Product record) {
        TypeName raw = TypeNames.erased(record.type());
        List<CodeBlock> arguments = new ArrayList<>();
        for (Contents.Member member : record.members()) {
            arguments.add(argument(member.parameter(), arguments.size()));
        }
        add(
                CodeBlock.of(
                        "record($L, $N -> new $T($L))",
                        valueType(record.type(), true),
                        fields,
                        raw,
                        CodeBlock.join(arguments, ", ")),
                record.type(),
                0);
        record.members().forEach(member -> member(raw, member));
    }

    /** The cast picks the canonical constructor, and unboxes. */
    private CodeBlock argument(@Nullable TypeRef parameter, int position) {
        if (parameter == null) {
            return CodeBlock.of("null");
        }
        TypeName type = TypeNames.erased(parameter);
        return type.equals(ClassName.OBJECT)
                ? CodeBlock.of("$N[$L]", fields, position)
                : CodeBlock.of("($T) $N[$L]", type, fields, position);
    }

    private void member(TypeName owner, Contents.Member member) {
        CodeBlock formerNames = HistoryWriter.further(member.formerNames());
        CodeBlock call = member.isTransient()
                ? CodeBlock.of("transientField($S, $T.class$L)", member.name(), zeroOf(member.type()), formerNames)
                : CodeBlock.of(
                        "field($1S, $2L, $3N -> (($4T) $3N).$1N()$5L)",
                        member.name(),
                        valueType(member.type(), true),
                        value,
                        owner,
                        formerNames);
        add(call, member.type(), member.formerNames().size());
        if (member.isTransient()) {
            body.add(
                    CodeBlock.of("$1N.readBy($2N -> (($3T) $2N).$4N())", types, value, owner, member.name()),
                    BYTES_PER_CALL);
        }
        History.Fallback fallback = member.fallback();
        if (fallback != null && !member.isTransient()) {
            body.add(CodeBlock.of("$N.defaultsTo($S)", types, fallback.text()), BYTES_PER_CALL);
        }
    }

    /** Returns a type with the same zero. A transient field's own class need not be present, as on a server. */
    private static TypeName zeroOf(TypeRef type) {
        TypeName erased = TypeNames.erased(type);
        return erased.isPrimitive() || erased.equals(Library.ENTITY) ? erased : ClassName.OBJECT;
    }

    private void add(CodeBlock call, TypeRef type, int names) {
        body.add(
                CodeBlock.of("$N.$L", types, call),
                BYTES_PER_CALL + BYTES_PER_CLASS * (1 + type.classes().size()) + BYTES_PER_NAME * names);
    }

    private static CodeBlock valueType(TypeRef type, boolean withElements) {
        if (type instanceof TypeRef.Wildcard wildcard) {
            return wildcard.bound() == null || wildcard.isSuper()
                    ? CodeBlock.of("$T.of($T.class)", Library.VALUE_TYPE, Object.class)
                    : valueType(wildcard.bound(), withElements);
        }
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("$T.class", TypeNames.erased(type))));
        if (type instanceof TypeRef.Named named) {
            if (named.isEnum()) {
                return CodeBlock.of("$1T.ofEnum($2T.class, $2T.values())", Library.VALUE_TYPE, TypeNames.of(named));
            }
            named.arguments().forEach(argument -> arguments.add(valueType(argument, withElements)));
        } else if (withElements && type instanceof TypeRef.Array array && array.isVague()) {
            arguments.add(valueType(array.element(), true));
        }
        return CodeBlock.of("$T.of($L)", Library.VALUE_TYPE, CodeBlock.join(arguments, ", "));
    }
}
