package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns early returns into the other branch of their {@code if}, so that few blocks need a label. */
public final class Jumps {
    private Jumps() {}

    public static List<Stmt> run(List<Stmt> body) {
        return Statements.flatMap(body, statement -> {
            if (!(statement instanceof Block block) || block.kind() != Block.Kind.ONCE) {
                return List.of(statement);
            }
            List<Stmt> inner = atEnd(block.body(), block.label());
            return Statements.breaks(inner, block.label()) ? List.of(block.with(inner)) : inner;
        });
    }

    /** Rewrites statements after which the block ends anyway. */
    private static List<Stmt> atEnd(List<Stmt> body, int label) {
        List<Stmt> out = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            Stmt statement = body.get(i);
            List<Stmt> rest = body.subList(i + 1, body.size());
            if (statement.equals(new Break(label))) {
                break;
            }
            if (statement instanceof If choice
                    && Statements.breaks(List.of(choice), label)
                    && (rest.isEmpty()
                            || !Statements.completes(choice.then())
                            || !Statements.completes(choice.otherwise()))) {
                out.add(choice.mapBodies(branch -> atEnd(
                        Statements.completes(branch)
                                ? Stream.concat(branch.stream(), rest.stream()).toList()
                                : branch,
                        label)));
                break;
            }
            out.add(
                    rest.isEmpty() && statement instanceof Block last && last.kind() == Block.Kind.ONCE
                            ? last.with(atEnd(last.body(), label))
                            : statement);
        }
        return out;
    }
}
