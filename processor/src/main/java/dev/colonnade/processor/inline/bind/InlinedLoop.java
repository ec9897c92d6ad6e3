package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.model.Data;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What became of a system's loop, or of a fused one.
 *
 * @param unswitched the optional components for whose presence and absence there is a copy each
 * @param copies empty if the loop calls its methods
 * @param account sentences for the user: the outcome, and then any details
 */
public record InlinedLoop(List<Data> unswitched, List<Copy> copies, List<String> account) {
    /** One copy: statements that end in the block of its rows, and its vector twin if it has one. */
    public record Copy(
            Map<Data, Boolean> present,
            List<Stmt> code,
            @Nullable Vector vector) {}

    /**
     * The body of a vector loop.
     *
     * @param inputs its arrays and its values that are the same for each row, in the order of {@code Op.VECTOR_INPUTS}
     */
    public record Vector(List<Local> inputs, List<Stmt> body) {}

    public static InlinedLoop calling(String reason) {
        return new InlinedLoop(List.of(), List.of(), List.of("It is an ordinary call: " + reason + "."));
    }

    /** Returns a size that its bytecode is sure to have. No part of the estimate is more than three times too large. */
    public int leastBytes() {
        return copies.stream().mapToInt(copy -> CodeSize.of(copy.code())).sum() / 3;
    }

    public boolean isInlined() {
        return !copies.isEmpty();
    }
}
