package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Local;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of a method, of a record's constructor, or of a constant's initialiser. A constructor returns its record.
 *
 * @param parameters the receiver, if any, comes first
 * @param obstacle why there is no body, or null if there is one
 */
public record Routine(
        String key,
        List<Local> parameters,
        List<Stmt> body,
        @Nullable Obstacle obstacle) {}
