package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.schedule.Tracer;
import dev.colonnade.internal.storage.ChangeQueue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the subject after each system of one tick, and of the other phases that are called before it. */
public final class Trace implements Tracer {
    private static final int MAX_STEPS = 2000;

    private final WorldHandle world;
    private final Subject subject;
    private final @Nullable String first;
    private final List<Step> steps = new ArrayList<>();

    /** Who queued the changes of the subject that have not landed yet. */
    private final Set<String> causes = new LinkedHashSet<>();

    private @Nullable String value;

    /** The phase that is running, or null between calls. */
    private @Nullable String phase;

    /** A paused game may draw thousands of times, so only each phase's first call lists the steps that do nothing. */
    private final Set<String> listed = new HashSet<>();

    private boolean listsAll;
    private int queuedBefore;
    private boolean complete;

    private Trace(WorldHandle world, Subject subject) {
        this.world = world;
        this.subject = subject;
        first = subject.textIn(world);
        value = first;
    }

    /** Starts tracing a world that is at rest. {@link #end} must follow. */
    public static Trace start(WorldHandle world, Subject subject) {
        Trace trace = new Trace(world, subject);
        world.engine.setTracer(trace);
        return trace;
    }

    /** Stops, and takes in what has come from outside if no tick has ended. */
    public void end() {
        world.engine.setTracer(null);
        if (!world.store.guard().isClosed()) {
            between();
        }
    }

    Subject subject() {
        return subject;
    }

    @Nullable
    String first() {
        return first;
    }

    @Nullable
    String last() {
        return value;
    }

    List<Step> steps() {
        return steps;
    }

    @Override
    public void beforeCall(String called, boolean isTick) {
        between();
        phase = called;
        listsAll = listed.add(phase) || isTick;
    }

    @Override
    public void beforeSystem(SystemSpec system, ChangeQueue queue) {
        between();
        queuedBefore = queue.size();
    }

    @Override
    public void afterSystem(SystemSpec spec, ChangeQueue queue) {
        // A lifecycle system is called for each entity, and most of those calls are for others.
        add(spec.name, Step.Kind.SYSTEM, subject.isDeclaredBy(spec), queuedIn(queue), !spec.isLifecycle());
    }

    @Override
    public void beforeHooks() {
        between();
        queuedBefore = world.store.pending().size();
    }

    @Override
    public void afterHooks() {
        add("The hooks", Step.Kind.HOOKS, false, queuedIn(world.store.pending()), false);
    }

    @Override
    public void afterCall(boolean isTick) {
        landing(isTick);
        causes.clear();
        phase = null;
        complete |= isTick;
    }

    /** Accounts for what has happened while no system ran. */
    private void between() {
        if (phase != null || !causes.isEmpty()) {
            landing(false);
        } else {
            add("Input from outside", Step.Kind.INPUT, false, List.of(), false);
        }
    }

    private void landing(boolean always) {
        String by = causes.isEmpty() ? "Queued changes land" : String.join(", ", causes);
        if (add(by, Step.Kind.LANDING, false, List.of(), always)) {
            causes.clear();
        }
    }

    /** Returns whether the subject has changed. */
    private boolean add(String by, Step.Kind kind, boolean declares, List<String> queued, boolean always) {
        if (complete) {
            return false;
        }
        Step step = new Step(
                by, kind, Objects.requireNonNullElse(phase, ""), value, subject.textIn(world), declares, queued);
        value = step.after();
        queued.forEach(change -> causes.add(by + " (queued " + change + ")"));
        boolean matters = step.changed() || !queued.isEmpty();
        if ((always && listsAll) || (matters && steps.size() < MAX_STEPS)) {
            steps.add(step);
        }
        return step.changed();
    }

    /** Lists the entries that a queue has gained, as far as they concern the subject. */
    private List<String> queuedIn(ChangeQueue queue) {
        if (subject.entity() == 0 || queuedBefore >= queue.size()) {
            return List.of();
        }
        Set<Long> ancestors = world.ancestorsOf(subject.entity()).boxed().collect(Collectors.toSet());
        Set<String> found = new LinkedHashSet<>();
        for (int change = queuedBefore; change < queue.size(); change++) {
            long id = queue.id(change);
            boolean despawns = queue.kind(change) == ChangeQueue.DESPAWN;
            if (id != subject.entity()) {
                if (despawns && !ancestors.isEmpty() && ancestors.contains(id)) {
                    found.add("despawn of its ancestor " + EntityText.format(id));
                }
            } else if (despawns || queue.isSpawn(change)) {
                found.add(despawns ? "despawn" : "spawn");
            } else if (subject.dependsOn(queue.subject(change))) {
                found.add((queue.isAdd(change) ? "add " : "remove ")
                        + world.store.catalog().components().nameOf(queue.subject(change)));
            }
        }
        return List.copyOf(found);
    }
}
