package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.SystemMethod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what is left in a loop that generated code cannot say, and the calls that must be kept to avoid it. */
final class Residue {
    private final Surroundings surroundings;
    private final Map<String, Obstacle> kept;

    /** These may be written in the same round as the loop, and so cannot be looked up. */
    private final Set<ClassRef> generated = new HashSet<>();

    Residue(List<SystemMethod> systems, Surroundings surroundings, Map<String, Obstacle> kept) {
        this.surroundings = surroundings;
        this.kept = kept;
        systems.stream()
                .flatMap(system -> system.reached().stream())
                .filter(declaration -> declaration.type().isVisibleFrom(surroundings.packageName()))
                .forEach(declaration ->
                        declaration.suffixes().forEach(suffix -> generated.add(declaration.generated(suffix))));
    }

    /** Returns the keys to keep as calls, with the reasons. The empty key means that the loop's own code is at fault. */
    Map<String, Obstacle> of(List<Stmt> code) {
        Map<String, Obstacle> found = new LinkedHashMap<>();
        Statements.visit(code, statement -> {
            if (statement.expression() instanceof Apply made && made.is(Op.MADE)) {
                found.put(
                        made.target().key(),
                        new Obstacle(statement.place(), "makes a record that other code is given"));
            }
        });
        if (found.isEmpty()) {
            Statements.visit(code, statement -> {
                Expr value = statement.expression();
                Obstacle obstacle = value == null ? null : check(value, statement.place());
                if (obstacle != null) {
                    found.putIfAbsent(statement.place().key(), obstacle);
                }
            });
        }
        return found;
    }

    private @Nullable Obstacle check(Expr value, Place place) {
        if (value instanceof Apply apply && apply.member() != null) {
            Member member = apply.target();
            if (!generated.contains(member.owner()) && !surroundings.canUse(member)) {
                String what = switch (member.access()) {
                    case PRIVATE -> ", which is private";
                    case PACKAGE -> ", which its package keeps to itself";
                    case PUBLIC -> ", whose class the loop cannot name";
                };
                Obstacle inside = kept.get(member.key());
                return inside != null && (apply.is(Op.CALL) || apply.is(Op.NEW))
                        ? inside
                        : new Obstacle(place, "uses " + member.text() + what);
            }
        }
        List<ClassRef> classes = new ArrayList<>();
        value.visit(part ->
                classes.addAll(part instanceof Input ? List.of() : part.type().classes()));
        return classes.stream()
                .filter(type -> !generated.contains(type) && !surroundings.canName(type))
                .findFirst()
                .map(type ->
                        new Obstacle(place, "needs the class " + type.simpleName() + ", which the loop cannot name"))
                .orElse(null);
    }
}
