package dev.colonnade.explorer.view;

import dev.colonnade.SystemInfo;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.schedule.Hooks;
import dev.colonnade.internal.schedule.LoopKind;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The systems of each phase, with their contracts and measurements. */
public final class ScheduleView {
    private ScheduleView() {}

    /**
     * Describes the schedule.
     *
     * @param shown says which systems are on
     * @param measured is the world that runs, whose timings and loops count
     */
    public static Object of(WorldHandle shown, WorldHandle measured) {
        List<Object> phases = new ArrayList<>();
        for (Phase phase : measured.engine.phases()) {
            phases.add(Json.object(
                    "name", phase.name(),
                    "systems",
                            Arrays.stream(phase.systems())
                                    .map(system -> describe(
                                            system, shown.engine.systems()[system.spec().index].isSwitchedOn()))
                                    .toList()));
        }
        Hooks<?> hooks = measured.engine.hooks();
        return Json.object(
                "phases",
                phases,
                "hooks",
                hooks == null
                        ? List.of()
                        : hooks.names().stream()
                                .map(name -> Json.object("name", name, "enabled", hooks.isOn(name)))
                                .toList());
    }

    private static Object describe(ScheduledSystem system, boolean enabled) {
        SystemSpec spec = system.spec();
        SystemInfo info = system.info();
        boolean timed = info.measuredCalls() > 0;
        LoopKind loop = system.loopKind();
        return Json.object(
                "name",
                spec.name,
                "enabled",
                enabled,
                "instance",
                spec.instance,
                "source",
                spec.source.name().toLowerCase(Locale.ROOT),
                "reads",
                info.reads(),
                "writes",
                info.writes(),
                "changes",
                info.changes(),
                "after",
                spec.after.entrySet().stream()
                        .map(edge -> Json.object("system", edge.getKey(), "cause", edge.getValue()))
                        .toList(),
                "alone",
                spec.runsAlone(),
                "flush",
                spec.flush,
                "splits",
                spec.splits,
                "loop",
                switch (loop) {
                    case UNKNOWN -> "unknown";
                    case CALLED, INLINING_OFF -> "called";
                    case INLINED, VECTORS_UNUSED -> "inlined";
                    case VECTORISED -> "vectorised";
                },
                "loopNote",
                explain(loop, spec),
                "rows",
                timed ? info.lastRows() : null,
                "nanos",
                timed ? info.lastNanos() : null);
    }

    private static String explain(LoopKind loop, SystemSpec spec) {
        return switch (loop) {
            case UNKNOWN -> "It has had no row since the timing began, so its loop has not shown what kind it is.";
            case CALLED ->
                spec.instance
                        ? "An instance system is always called."
                        : "Its loop calls the method. If it has @Inline, the comment on its generated loop says why.";
            case INLINING_OFF ->
                "It has an inlined loop, but inlining is off in this world, or the code has changed since it was inlined.";
            case INLINED ->
                "Its code is inlined in a scalar loop. The comment on that loop says why it has no vector loop.";
            case VECTORS_UNUSED ->
                "Its code is inlined. Its vector loop is not in use: that needs enough rows, a warm-up, and to prove faster.";
            case VECTORISED -> "Its code is inlined, and its vector loop is in use.";
        };
    }
}
