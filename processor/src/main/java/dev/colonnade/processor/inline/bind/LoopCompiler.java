package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.inline.pass.Hoister;
import dev.colonnade.processor.inline.pass.Masker;
import dev.colonnade.processor.inline.pass.Nester;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles one loop. Whatever stands in the way is kept as a call, and the loop is built again without it. */
final class LoopCompiler {
    private static final int MAX_UNSWITCHED = 2;

    /** More would pass the JVM's limit on parameters, or what the JIT inlines into one method. */
    private static final int MAX_VECTOR_INPUTS = 100;

    private static final int MAX_VECTOR_STEPS = 300;

    private final List<SystemMethod> systems;
    private final Surroundings surroundings;
    private final Map<String, Obstacle> kept = new HashMap<>();
    private final Residue residue;
    private List<Data> unswitched;
    private boolean storesAtEachReturn = true;

    LoopCompiler(List<SystemMethod> systems, Surroundings surroundings) {
        this.systems = systems;
        this.surroundings = surroundings;
        residue = new Residue(systems, surroundings, kept);
        SystemMethod first = systems.get(0);
        unswitched = first.rowComponents().stream()
                .filter(component -> !first.filter().with().contains(component))
                .limit(MAX_UNSWITCHED)
                .toList();
        for (SystemMethod system : systems) {
            if (!system.isInline()) {
                kept.put(key(system), new Obstacle(Place.NONE, "has no @Inline"));
            }
        }
    }

    InlinedLoop compile() {
        while (true) {
            InlinedLoop loop = attempt();
            if (loop != null) {
                return loop;
            }
        }
    }

    /** Returns null after it has changed what the next attempt will do. */
    private @Nullable InlinedLoop attempt() {
        List<InlinedLoop.Copy> copies = new ArrayList<>();
        Account account = new Account(surroundings, kept);
        int size = 0;
        for (int choice = 0; choice < 1 << unswitched.size(); choice++) {
            Map<Data, Boolean> present = new HashMap<>();
            for (int i = 0; i < unswitched.size(); i++) {
                present.put(unswitched.get(i), (choice >> i & 1) == 0);
            }
            Binder binder = new Binder(systems, present, surroundings, kept, storesAtEachReturn);
            List<Stmt> code = binder.bind();
            if (systems.stream().map(this::key).allMatch(kept::containsKey)) {
                SystemMethod inline = systems.stream()
                        .filter(SystemMethod::isInline)
                        .findFirst()
                        .orElseThrow();
                return InlinedLoop.calling(
                        Objects.requireNonNull(kept.get(key(inline))).text());
            }
            Map<String, Obstacle> obstacles = residue.of(code);
            if (!obstacles.isEmpty()) {
                return keep(obstacles);
            }
            if (!Statements.completes(Statements.rows(code).body())) {
                return withFewerCopies() ? null : InlinedLoop.calling("it never returns");
            }
            account.noteCalls(code);
            InlinedLoop.Copy copy = finish(present, code, binder.code, account);
            copies.add(copy);
            size += CodeSize.PER_COPY + CodeSize.of(copy.code());
            if (size > CodeSize.LIMIT) {
                return shrink(code, size - CodeSize.LIMIT);
            }
        }
        return new InlinedLoop(unswitched, copies, account.sentences());
    }

    private @Nullable InlinedLoop keep(Map<String, Obstacle> obstacles) {
        boolean isNew = false;
        for (Map.Entry<String, Obstacle> entry : obstacles.entrySet()) {
            isNew |= !entry.getKey().isEmpty() && kept.putIfAbsent(entry.getKey(), entry.getValue()) == null;
        }
        return isNew
                ? null
                : InlinedLoop.calling(obstacles.values().iterator().next().text());
    }

    private boolean withFewerCopies() {
        if (unswitched.isEmpty()) {
            return false;
        }
        unswitched = unswitched.subList(0, unswitched.size() - 1);
        return true;
    }

    private @Nullable InlinedLoop shrink(List<Stmt> code, int excess) {
        if (withFewerCopies()) {
            return null;
        }
        if (storesAtEachReturn) {
            storesAtEachReturn = false;
            return null;
        }
        Obstacle tooLong = new Obstacle(Place.NONE, "would be too long for the JIT to compile");
        List<String> helpers = CodeSize.largestHelpers(code, excess);
        return keep((helpers.isEmpty() ? Stream.of("") : helpers.stream())
                .collect(Collectors.toMap(key -> key, key -> tooLong)));
    }

    private InlinedLoop.Copy finish(Map<Data, Boolean> present, List<Stmt> code, Builder builder, Account account) {
        List<Stmt> hoisted = Hoister.invariants(code, place -> true);
        List<Stmt> eachRow = Statements.rows(hoisted).body();
        Masker.Result masked = Masker.run(eachRow, builder);
        String unfit = unfitRows();
        if (unfit == null) {
            unfit = unfitBody(masked, hoisted);
        }
        if (unfit != null) {
            account.scalar(unfit);
            return new InlinedLoop.Copy(present, Nester.run(Hoister.invariants(code, Place::isInInitialiser)), null);
        }
        List<Stmt> body = Objects.requireNonNull(masked.body());
        List<Local> inputs = inputsOf(body);
        account.vector(masked.obstacles());
        List<Stmt> passing = builder.collect(() -> builder.run(new Apply(
                Op.VECTOR_INPUTS,
                IrTypes.VOID,
                null,
                inputs.stream()
                        .map(input -> capturable(input, hoisted, builder))
                        .toList())));
        return new InlinedLoop.Copy(
                present,
                Nester.run(Statements.withRows(hoisted, passing, eachRow)),
                new InlinedLoop.Vector(inputs, Nester.run(body)));
    }

    /** Returns a variable that a lambda can capture, which is a copy if this one is assigned more than once. */
    private static Expr capturable(Local input, List<Stmt> code, Builder builder) {
        List<Stmt> assigning = code.stream()
                .filter(statement -> Statements.assigns(List.of(statement), input))
                .toList();
        return assigning.size() == 1 && assigning.get(0) instanceof Assign ? input : builder.let(input.name(), input);
    }

    private @Nullable String unfitBody(Masker.Result masked, List<Stmt> code) {
        List<Stmt> body = masked.body();
        List<Local> inputs = body == null ? List.of() : inputsOf(body);
        List<Obstacle> obstacles = masked.obstacles();
        if (body == null || inputs.stream().noneMatch(input -> input.type() instanceof TypeRef.Array)) {
            return obstacles.isEmpty()
                    ? "it changes no column"
                    : obstacles.get(obstacles.size() - 1).text();
        }
        if (inputs.size() > MAX_VECTOR_INPUTS || body.size() > MAX_VECTOR_STEPS) {
            return "it is too long for the JIT to keep its vectors in registers";
        }
        // A vector loop loads every column, whichever way its lanes go.
        if (Statements.any(
                code,
                statement -> statement instanceof Assign assign
                        && assign.value() instanceof Constant absent
                        && absent.value() == null
                        && inputs.stream().anyMatch(input -> input.equals(assign.target())))) {
            return "it reads more optional components than it has copies for";
        }
        return surroundings.hasVectors() ? null : "the build has no --add-modules jdk.incubator.vector";
    }

    private @Nullable String unfitRows() {
        SystemMethod system = systems.get(0);
        if (system.source() != Source.ENTITIES || system.when().isLifecycle()) {
            return "it is not called for each row of a table";
        }
        if (system.has(Role.PARENT)) {
            return "it visits parents first";
        }
        if (!system.when().changed().isEmpty()) {
            return "it visits only changed rows";
        }
        return system.filter().isPerRow() ? "a sparse component picks its rows" : null;
    }

    private static List<Local> inputsOf(List<Stmt> body) {
        Set<Local> inputs = new LinkedHashSet<>();
        Statements.visitExpressions(body, value -> {
            if (value instanceof Local local) {
                inputs.add(local);
            }
        });
        Statements.visit(body, statement -> inputs.remove(statement instanceof Assign assign ? assign.target() : null));
        return inputs.stream()
                .sorted(Comparator.comparing(input -> !(input.type() instanceof TypeRef.Array)))
                .toList();
    }

    private String key(SystemMethod system) {
        return surroundings.memberOf(system).key();
    }
}
