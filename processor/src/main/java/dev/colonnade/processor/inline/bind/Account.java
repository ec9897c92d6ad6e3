package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the user what became of a loop: whether it has vectors, what it still calls, and what it still allocates. */
final class Account {
    private static final int MAX_DETAILS = 8;

    private final Surroundings surroundings;
    private final Map<String, Obstacle> kept;
    private final Set<String> details = new LinkedHashSet<>();
    private @Nullable String whyScalar;
    private boolean hasVectors;

    Account(Surroundings surroundings, Map<String, Obstacle> kept) {
        this.surroundings = surroundings;
        this.kept = kept;
    }

    void scalar(String reason) {
        whyScalar = whyScalar == null ? reason : whyScalar;
    }

    void vector(List<Obstacle> obstacles) {
        hasVectors = true;
        obstacles.forEach(obstacle -> details.add("The scalar loop takes the rows for which " + obstacle.text() + "."));
    }

    void noteCalls(List<Stmt> code) {
        note(Statements.rows(code).body());
    }

    /** What happens on the way to a throw is not worth telling. */
    private void note(List<Stmt> body) {
        if (!body.isEmpty() && body.get(body.size() - 1) instanceof Throw) {
            return;
        }
        for (Stmt statement : body) {
            statement.bodies().forEach(this::note);
            String what = statement.expression() instanceof Apply apply ? describe(apply) : null;
            if (what != null) {
                String text = new Obstacle(statement.place(), what).text();
                details.add((statement.place().isKnown() ? text : Words.capitalized(text)) + ".");
            }
        }
    }

    private @Nullable String describe(Apply apply) {
        boolean isRecord = apply.is(Op.NEW)
                && surroundings.shape(apply.type()) != null
                && !kept.containsKey(apply.target().key());
        if (apply.is(Op.MAKE) || isRecord) {
            return "still makes an object of type " + apply.type().text() + ", which other code is given";
        }
        if (!apply.is(Op.CALL) && !apply.is(Op.NEW)) {
            return null;
        }
        Member member = apply.target();
        ClassRef owner = member.owner();
        Obstacle obstacle = kept.get(member.key());
        if (obstacle != null) {
            return "calls " + member.text() + ", since "
                    + (obstacle.place().isKnown() ? obstacle.text() : "it " + obstacle.what());
        }
        boolean isLibrary = Stream.of("java.", Api.INTERNAL + ".").anyMatch(owner.qualifiedName()::startsWith)
                || owner.packageName().equals(Api.PACKAGE)
                || (!apply.operands().isEmpty() && !member.isStatic() && apply.operand(0) instanceof Input);
        if (isLibrary || (member.key().isEmpty() && apply.is(Op.CALL))) {
            return null;
        }
        return "calls " + member.text()
                + (surroundings.summary(owner) == null
                        ? ", since " + owner.simpleName() + " shows no @Inline body"
                        : "");
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (hasVectors) {
            sentences.add("It is inlined, as a vector loop and a scalar loop.");
            Stream.ofNullable(whyScalar)
                    .forEach(reason -> sentences.add("Some tables get only the scalar loop: " + reason + "."));
        } else {
            sentences.add("It is inlined, as a scalar loop. It has no vector loop: " + whyScalar + ".");
        }
        details.stream().limit(MAX_DETAILS).forEach(sentences::add);
        if (details.size() > MAX_DETAILS) {
            sentences.add("There are " + (details.size() - MAX_DETAILS) + " more such lines.");
        }
        return sentences;
    }
}
