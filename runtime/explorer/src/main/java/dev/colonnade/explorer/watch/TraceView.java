package dev.colonnade.explorer.watch;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.history.Playback;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.world.ValueText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tick that ended at the moment that is shown, system by system. */
public final class TraceView {
    private TraceView() {}

    /** Replays the tick in a sandbox, unless it is given the trace that was taken as the game ran it. */
    public static Object of(Timeline timeline, Subject subject, @Nullable Trace taken) {
        long tick = timeline.shown().tick();
        long moment = timeline.moment();
        if (taken != null && taken.subject().equals(subject)) {
            return answer(moment, tick, List.of(taken), null);
        }
        if (subject.isTransient()) {
            return answer(moment, tick, List.of(), Subject.NOT_LOGGED);
        }
        Playback playback = timeline.before(moment);
        if (playback == null) {
            String note = "The history cannot replay the tick that led here."
                    + (timeline.live() == null
                            ? ""
                            : " A step forward from the present is traced as the game runs it.");
            return answer(moment, tick, List.of(), note);
        }
        List<Trace> traces = new ArrayList<>();
        try {
            if (!advance(playback, subject, traces)) {
                playback.start(timeline.segmentAt(moment - 1));
                advance(playback, subject, traces);
            }
            return answer(moment, tick, traces, timeline.warning());
        } catch (ColonnadeException e) {
            return answer(moment, tick, traces, "This may differ from what happened. " + Playback.cause(e));
        }
    }

    /** Advances a playback, and adds the trace of that to a list, also if it fails. */
    static boolean advance(Playback playback, Subject subject, List<Trace> traces) {
        playback.prepare();
        Trace trace = Trace.start(playback.world(), subject);
        traces.add(trace);
        try {
            return playback.advance();
        } finally {
            trace.end();
        }
    }

    private static Object answer(long moment, long tick, List<Trace> traces, @Nullable String note) {
        return Json.object(
                "moment", moment,
                "tick", tick,
                "before", traces.isEmpty() ? null : ValueText.cut(traces.get(0).first()),
                "steps",
                        traces.stream()
                                .flatMap(trace -> trace.steps().stream())
                                .map(Step::toJson)
                                .toList(),
                "note", note);
    }
}
