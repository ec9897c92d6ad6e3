package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * A callback that switches on a system's number, and leaves other numbers to the parent world. Like a {@link
 * LongMethod}, it goes on in private methods before it gets too long to be compiled.
 */
final class LongSwitch {
    /** A case takes at most 19 bytes, and up to 20 in the jump table where the numbers have gaps. */
    private static final int MAX_CASES = 200;

    private final List<CodeBlock> cases = new ArrayList<>();

    void add(CodeBlock system, CodeBlock expression) {
        cases.add(CodeBlock.of("case $L -> $L", system, expression));
    }

    /** Returns the methods for a signature whose first parameter is {@code system}, or none if there are no cases. */
    List<MethodSpec> write(MethodSpec callback, Scope members) {
        String arguments =
                callback.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
        boolean isVoid = callback.returnType().equals(TypeName.VOID);
        List<MethodSpec> methods = new ArrayList<>();
        MethodSpec.Builder method = callback.toBuilder();
        for (int from = 0; from < cases.size(); from += MAX_CASES) {
            int to = Math.min(cases.size(), from + MAX_CASES);
            String next = to == cases.size()
                    ? "super." + callback.name()
                    : members.method(callback.name() + "Part" + (methods.size() + 2));
            method.addCode("$Lswitch (system) {\n$>", isVoid ? "" : "return ");
            cases.subList(from, to).forEach(method::addStatement);
            methods.add(method.addStatement("default -> $L($L)", next, arguments)
                    .addCode("$<}$L\n", isVoid ? "" : ";")
                    .build());
            if (to < cases.size()) {
                method = MethodSpec.methodBuilder(next)
                        .addModifiers(Modifier.PRIVATE)
                        .addParameters(callback.parameters())
                        .returns(callback.returnType());
            }
        }
        return methods;
    }
}
