package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Names the variables and constants of one printed body, after the user's own wherever those are free. */
final class Variables {
    private final Map<Local, String> names = new HashMap<>();
    private final Map<Constant, String> constants = new LinkedHashMap<>();
    private Set<String> taken;

    /** Names the body's constants, which are declared ahead of all else. */
    Variables(Set<String> reserved, List<Stmt> body) {
        taken = new HashSet<>(reserved);
        Statements.visitExpressions(body, value -> {
            if (value instanceof Constant constant
                    && !constant.name().isEmpty()
                    && IrTypes.isPrimitive(constant.type())) {
                constants.computeIfAbsent(constant, unused -> free(constant.name()));
            }
        });
    }

    CodeBlock declareConstants() {
        CodeBlock.Builder code = CodeBlock.builder();
        constants.forEach((constant, name) ->
                code.add("final $L $L = $L;\n", constant.type().text(), name, Literals.of(constant)));
        return code.build();
    }

    CodeBlock of(Constant constant) {
        String name = constants.get(constant);
        return name == null ? Literals.of(constant) : CodeBlock.of("$L", name);
    }

    boolean isDeclared(Local local) {
        return names.containsKey(local);
    }

    String of(Local local) {
        return Objects.requireNonNull(names.get(local));
    }

    /** Names a variable. A cell whose array has its name is "this" one. */
    String declare(Local local, @Nullable Expr value) {
        String wanted = local.name().isEmpty() ? nameFor(local.type(), value) : local.name();
        boolean isCell = value != null && value.is(Op.CELL);
        String name = free(isCell && taken.contains(wanted) ? "this" + Words.capitalized(wanted) : wanted);
        names.put(local, name);
        return name;
    }

    /** Runs code whose variables end with it. */
    void inBlock(Runnable printing) {
        Set<String> outer = taken;
        taken = new HashSet<>(outer);
        printing.run();
        taken = outer;
    }

    String free(String wanted) {
        // A name that starts in upper case could hide a class that generated code uses, unless it is all capitals.
        boolean couldBeClass =
                Character.isUpperCase(wanted.codePointAt(0)) && !wanted.equals(wanted.toUpperCase(Locale.ROOT));
        String stem = couldBeClass ? "_" + wanted : wanted;
        String name = stem;
        for (int number = 2; !SourceVersion.isName(name) || !taken.add(name); number++) {
            name = SourceVersion.isIdentifier(stem) ? stem + number : "value" + number;
        }
        return name;
    }

    private static String nameFor(TypeRef type, @Nullable Expr value) {
        if (value instanceof Apply apply
                && apply.is(Op.CELL)
                && apply.operand(0) instanceof Local array
                && !array.name().isEmpty()) {
            return array.name();
        }
        if (type instanceof TypeRef.Named named) {
            return Words.decapitalized(named.raw().simpleName());
        }
        return type.equals(IrTypes.BOOLEAN) ? "condition" : "value";
    }
}
