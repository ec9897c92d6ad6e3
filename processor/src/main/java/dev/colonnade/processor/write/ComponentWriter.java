package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a component's {@code Columns}, {@code Ref} and {@code Mut}. */
final class ComponentWriter {
    private final Data data;
    private final ClassName columns;
    private final ClassName ref;
    private final ClassName mut;
    private final LookupWriter lookups;
    private final ArrayFields arrays;

    ComponentWriter(Data data) {
        this.data = data;
        columns = TypeNames.columns(data);
        ref = TypeNames.generated(data, "Ref");
        mut = TypeNames.generated(data, "Mut");
        lookups = new LookupWriter(data);
        arrays = new ArrayFields(data);
    }

    List<TypeSpec.Builder> write() {
        List<TypeSpec.Builder> types = new ArrayList<>(List.of(columns(), ref(), mut()));
        if (!data.indexedFields().isEmpty()) {
            types.add(IndexWriter.write(data));
        }
        return types;
    }

    private TypeSpec.Builder columns() {
        StorageWriter storage = new StorageWriter(data);
        TypeSpec.Builder type = start(columns)
                .addJavadoc(
                        "The arrays of {@link $T} in one table. They may be longer than the table, and are replaced when it grows.\n",
                        TypeNames.of(data))
                .addField(storage.typeConstant(Library.COMPONENT_TYPE, columns, CodeBlock.of(""), typeMethods()));
        return storage.columns(type);
    }

    private MethodSpec[] typeMethods() {
        List<MethodSpec> methods = new ArrayList<>();
        methods.add(Specs.factory(
                "newLookup", TypeNames.over(Library.LOOKUP, data), LookupWriter.reader(data), Library.REACH));
        methods.add(Specs.factory(
                "newMutableLookup",
                TypeNames.over(Library.MUTABLE_LOOKUP, data),
                LookupWriter.writer(data),
                Library.REACH));
        if (!data.indexedFields().isEmpty()) {
            methods.add(Specs.factory("newIndex", IndexWriter.name(data), IndexWriter.name(data), Library.REACH));
        }
        if (data.isTracked()) {
            methods.add(Specs.callback("isTracked", TypeName.BOOLEAN)
                    .addStatement("return true")
                    .build());
        }
        if (data.isSparse()) {
            methods.add(Specs.callback("isSparse", TypeName.BOOLEAN)
                    .addStatement("return true")
                    .build());
        }
        return methods.toArray(MethodSpec[]::new);
    }

    private TypeSpec.Builder ref() {
        ClassName binder = ref.nestedClass(binderName());
        return start(ref)
                .addJavadoc(
                        "Reads one entity's {@link $T} in place. It moves from row to row, so do not keep it.\n",
                        TypeNames.of(data))
                .superclass(Library.ROW_REF)
                .addFields(arrays.declare(Modifier.PRIVATE))
                .addMethod(constructor(
                                ParameterizedTypeName.get(Library.VIEW_QUERY, WildcardTypeName.subtypeOf(Object.class)),
                                "unboundFor")
                        .addStatement("super($T.INSTANCE)", binder)
                        .build())
                // Not a call of the binder: the JIT inlines a constructor of any size, so a loop's cursor dissolves.
                .addMethod(constructor(Library.ANY_COLUMNS, "value")
                        .addCode(takeArrays("this"))
                        .build())
                .addMethods(new RowAccessWriter(data, "row").getters())
                .addType(lookups.writeReader())
                .addType(binder(binder));
    }

    /** A user's class of the same name gets qualified, which one in the default package cannot be. */
    private String binderName() {
        Scope taken = arrays.locals();
        taken.reserve(data.type(), Stream.of(data.type()));
        return data.type().packageName().isEmpty() ? taken.method("Binder") : "Binder";
    }

    private TypeSpec binder(ClassName name) {
        MethodSpec.Builder bind = Specs.override("bind", TypeName.VOID)
                .addParameter(Library.ROW_REF, "ref")
                .addParameter(Library.ANY_COLUMNS, "value");
        if (!data.columns().isEmpty()) {
            bind.addStatement("$1T target = ($1T) ref", ref);
        }
        return TypeSpec.classBuilder(name)
                .addJavadoc("Moves a cursor's ref to another table.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addSuperinterface(Library.ROW_BINDER)
                // Typed as the interface, so that verifying a ref loads neither.
                .addField(FieldSpec.builder(Library.ROW_BINDER, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(bind.addCode(takeArrays("target")).build())
                .build();
    }

    /** Gives an object the arrays of the columns in the variable {@code value}. */
    private CodeBlock takeArrays(String owner) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (!data.columns().isEmpty()) {
            code.addStatement("$1T columns = ($1T) value", columns).add(arrays.takeFromColumns(owner));
        }
        return code.build();
    }

    /** It holds the arrays a second time, since fields that it could inherit would show to the user's whole package. */
    private TypeSpec.Builder mut() {
        TypeSpec.Builder type = start(mut).addFields(arrays.declare(Modifier.PRIVATE));
        MethodSpec.Builder constructor = constructor(Library.ANY_COLUMNS, "value")
                .addStatement("super(value)")
                .addCode(takeArrays("this"));
        if (data.isTracked()) {
            type.addField(Library.ANY_COLUMNS, "columns", Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("this.columns = value");
        }
        return type.addJavadoc(
                        "Reads and writes one entity's {@link $T} in place. It moves from row to row, so do not keep it.\n",
                        TypeNames.of(data))
                .addModifiers(Modifier.FINAL)
                .superclass(ref)
                .addMethod(constructor.build())
                .addMethods(new RowAccessWriter(data, "row").setters())
                .addType(lookups.writeWriter());
    }

    private TypeSpec.Builder start(ClassName name) {
        return Specs.topLevel(TypeSpec.classBuilder(name), data.type());
    }

    /** Its parameter is of an internal type, which keeps it out of the API. */
    private static MethodSpec.Builder constructor(TypeName type, String name) {
        return MethodSpec.constructorBuilder()
                .addParameter(type, name)
                .addJavadoc("For generated code.\n")
                .addModifiers(Modifier.PUBLIC);
    }
}
