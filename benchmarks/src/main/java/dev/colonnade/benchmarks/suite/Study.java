package dev.colonnade.benchmarks.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cases that run together, taking turns, so that their ratios mean something.
 *
 * @param name its name on the command line and in file names
 */
record Study(String name, String title, Unit unit, List<Case> cases, List<Target> targets) {
    /** Returns the study of the cases that the targets name. */
    static Study of(String name, String title, Target... targets) {
        return of(name, title, Unit.NANOS_PER_ENTITY, List.of(targets));
    }

    static Study of(String name, String title, Unit unit, List<Target> targets) {
        List<Case> cases = targets.stream()
                .flatMap(target -> Stream.concat(target.references().stream(), Stream.of(target.subject())))
                .distinct()
                .toList();
        return new Study(name, title, unit, cases, List.copyOf(targets));
    }

    Case labelled(String label) {
        return cases.stream()
                .filter(entry -> entry.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " has no case " + label));
    }

    /** Returns the cases that need forks of their own. */
    List<Case> forked() {
        List<Case> forked = new ArrayList<>();
        for (Case entry : cases) {
            if (forked.stream().noneMatch(entry::sharesForksWith)) {
                forked.add(entry);
            }
        }
        return forked;
    }

    enum Unit {
        NANOS_PER_ENTITY("ns per entity", 1),
        MILLIS("ms", 1e6),
        BYTES_PER_ENTITY("bytes per entity", 1);

        final String label;
        final double divisor;

        Unit(String label, double divisor) {
            this.label = label;
            this.divisor = divisor;
        }
    }
}
