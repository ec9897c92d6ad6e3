package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of the report. */
enum Section {
    PEERS("Against other libraries", PeerStudies.all()),
    GAMES("Work that games have", GameStudies.all()),
    LOOPS("Against hand-written loops", LoopStudies.all()),
    INLINE("Inlined systems", InlineStudies.all()),
    SHARING("Bundles and drafts", SharingStudies.all()),
    THREADS("Two threads", ThreadStudies.all()),
    SAMPLE("The sample game", SampleStudies.all()),
    STATE("Snapshots, saves and change detection", StateStudies.all());

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Each is an unmodifiable list.
    final List<Study> studies;

    Section(String title, List<Study> studies) {
        this.title = title;
        this.studies = studies;
    }

    static Optional<Study> study(String name) {
        return allStudies().stream().filter(study -> study.name().equals(name)).findFirst();
    }

    static List<Study> allStudies() {
        return Stream.of(values()).flatMap(section -> section.studies.stream()).toList();
    }
}
