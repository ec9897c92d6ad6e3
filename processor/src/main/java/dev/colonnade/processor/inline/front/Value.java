package dev.colonnade.processor.inline.front;

import dev.colonnade.processor.inline.ir.Expr;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What an expression came to.
 *
 * @param constant its value if it is a constant expression, on which some of Java's typing rules depend
 */
record Value(Expr atom, TypeMirror type, @Nullable Object constant) {
    Value(Expr atom, TypeMirror type) {
        this(atom, type, null);
    }

    boolean isNull() {
        return type.getKind() == TypeKind.NULL;
    }
}
