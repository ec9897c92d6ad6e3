package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Moves loads and arithmetic into the one branch that uses them. A JIT's first tier does not. */
public final class Sinker {
    private final Usage usage;

    private Sinker(List<Stmt> body) {
        usage = new Usage(body);
    }

    public static List<Stmt> run(List<Stmt> body) {
        return new Sinker(body).sink(body);
    }

    private List<Stmt> sink(List<Stmt> body) {
        List<Stmt> out = new ArrayList<>(body);
        for (int i = out.size() - 2; i >= 0; i--) {
            if (out.get(i) instanceof Assign assign
                    && assign.target() != null
                    && usage.isStable(assign.target())
                    && !assign.value().effect().isAtLeast(Effect.THROWS)
                    && moveDown(assign, assign.target(), out.subList(i + 1, out.size()))) {
                out.remove(i);
            }
        }
        out.replaceAll(statement -> statement.mapBodies(this::sink));
        return out;
    }

    private boolean moveDown(Assign assign, Local target, List<Stmt> later) {
        for (int i = 0; i < later.size(); i++) {
            Stmt statement = later.get(i);
            if (Statements.reads(List.of(statement), target)) {
                boolean runsOnce = statement instanceof If
                        || (statement instanceof Block block && block.kind() == Block.Kind.ONCE);
                List<Stmt> user = !runsOnce
                        ? null
                        : statement.bodies().stream()
                                .filter(branch -> new Usage(branch).reads(target) == usage.reads(target))
                                .findFirst()
                                .orElse(null);
                if (user != null) {
                    later.set(
                            i,
                            statement.mapBodies(branch -> branch.equals(user)
                                    ? Stream.concat(Stream.of(assign), branch.stream())
                                            .toList()
                                    : branch));
                }
                return user != null;
            }
            if (!Motion.passes(assign.value(), statement)) {
                return false;
            }
        }
        return false;
    }
}
