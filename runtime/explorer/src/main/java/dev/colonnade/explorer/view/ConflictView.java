package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.internal.base.Suggestions;
import dev.colonnade.internal.base.SystemSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Says why two systems cannot run together. It reads only contracts, which never change. */
public final class ConflictView {
    private ConflictView() {}

    public static Object of(List<SystemSpec> systems, String a, String b) {
        Map<String, SystemSpec> byName = new LinkedHashMap<>();
        systems.forEach(system -> byName.put(system.name, system));
        List<SystemSpec> pair = Stream.of(a, b)
                .map(name -> find(byName, name))
                .sorted(Comparator.comparingInt(system -> system.index))
                .toList();
        SystemSpec earlier = pair.get(0);
        SystemSpec later = pair.get(1);
        if (earlier == later) {
            throw Refusal.bad("Name two different systems.");
        } else if (!earlier.phase.equals(later.phase)) {
            return answer(
                    false,
                    List.of("They are in different phases, " + earlier.phase + " and " + later.phase + "."),
                    List.of());
        } else if (earlier.isLifecycle()) {
            return answer(false, List.of("Lifecycle systems run one at a time, as changes land."), List.of());
        }
        List<SystemSpec> path = path(byName, earlier, later);
        List<String> reasons = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            reasons.add(explain(path.get(i - 1), path.get(i)));
        }
        return answer(
                path.isEmpty(),
                path.isEmpty()
                        ? List.of("Neither waits for the other, so they may run together on two threads.")
                        : reasons,
                path.stream().map(system -> system.name).toList());
    }

    private static Object answer(boolean together, List<String> reasons, List<String> path) {
        return Json.object("together", together, "reasons", reasons, "path", path);
    }

    private static SystemSpec find(Map<String, SystemSpec> byName, String name) {
        SystemSpec system = byName.get(name);
        if (system == null) {
            throw Refusal.bad(Refusal.reason(Suggestions.unknown("system", Types.shortened(name), byName.keySet())));
        }
        return system;
    }

    /** Returns a shortest chain of systems that wait for each other, from the earlier to the later, or none. */
    private static List<SystemSpec> path(Map<String, SystemSpec> byName, SystemSpec earlier, SystemSpec later) {
        Map<SystemSpec, SystemSpec> waiter = new HashMap<>();
        Deque<SystemSpec> open = new ArrayDeque<>(List.of(later));
        while (!open.isEmpty()) {
            SystemSpec system = open.remove();
            for (String name : system.after.keySet()) {
                SystemSpec awaited = find(byName, name);
                if (waiter.putIfAbsent(awaited, system) == null) {
                    open.add(awaited);
                }
            }
        }
        return waiter.containsKey(earlier)
                ? Stream.iterate(earlier, Objects::nonNull, waiter::get).toList()
                : List.of();
    }

    private static String explain(SystemSpec earlier, SystemSpec later) {
        List<String> causes = new ArrayList<>();
        for (String cause :
                Objects.requireNonNull(later.after.get(earlier.name)).split(", ", -1)) {
            causes.add(explain(cause, earlier, later));
        }
        return later.name + " waits for " + earlier.name + ": " + String.join("; ", causes) + ".";
    }

    private static String explain(String cause, SystemSpec earlier, SystemSpec later) {
        boolean earlierWrites = Arrays.asList(earlier.writes).contains(cause);
        boolean laterWrites = Arrays.asList(later.writes).contains(cause);
        if (earlierWrites && laterWrites) {
            return "both write " + cause;
        } else if (earlierWrites || laterWrites) {
            return (earlierWrites ? earlier : later).name + " writes " + cause + ", which "
                    + (earlierWrites ? later : earlier).name + " reads";
        }
        return switch (cause) {
            case "flush" -> "queued changes land between them, at a flush";
            case "instance system" ->
                (earlier.instance ? earlier : later).name + " is an instance system, which runs alone";
            case "row order" -> (earlier.sortsRows ? earlier : later).name + " sorts rows, and so runs alone";
            case "entity ids" -> "both spawn, and ids are handed out in order";
            default -> "both use the " + cause;
        };
    }
}
