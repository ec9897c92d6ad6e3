package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.model.TypeRef;
import java.util.Set;

/** The generated method that printed code stands in. */
public interface Host {
    TypeName type(TypeRef type);

    /** Returns an expression for something that the loop provides. */
    CodeBlock input(Input input);

    /** Returns the names that no variable may take: the host's own, and those that expressions may start with. */
    Set<String> taken();
}
