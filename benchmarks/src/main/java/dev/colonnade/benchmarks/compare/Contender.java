package dev.colonnade.benchmarks.compare;

import dev.colonnade.benchmarks.compare.baseline.ArchetypePopulation;
import dev.colonnade.benchmarks.compare.baseline.ArrayPopulation;
import dev.colonnade.benchmarks.compare.baseline.ObjectPopulation;
import dev.colonnade.benchmarks.compare.colonnade.ColonnadePopulation;
import dev.colonnade.benchmarks.compare.colonnade.LetteredWorlds;
import dev.colonnade.benchmarks.compare.colonnade.Style;
import dev.colonnade.benchmarks.compare.peer.ArtemisPopulation;
import dev.colonnade.benchmarks.compare.peer.AshleyPopulation;
import dev.colonnade.benchmarks.compare.peer.DominionPopulation;
import dev.colonnade.benchmarks.compare.peer.FleksPopulation;
import dev.colonnade.benchmarks.model.Simulation;

/** Who runs a workload. */
public enum Contender {
    /** Records in and out, single spawns into reserved room, and declared archetypes. */
    COLONNADE("Colonnade"),
    /** Motion through {@code Mut}, bulk spawns, and letters whose tables are made at run time. */
    COLONNADE_VARIANT("Colonnade, variant"),
    /** Room is reserved before the timing, as it is for the others that can be told what to expect. */
    COLONNADE_RESERVED("Colonnade, reserved"),
    /** No room is reserved. */
    COLONNADE_PLAIN("Colonnade, plain"),
    ARRAYS("raw arrays"),
    OBJECTS("list of objects"),
    ARCHETYPES("hand-written store"),
    ARTEMIS("artemis-odb"),
    DOMINION("Dominion"),
    FLEKS("Fleks"),
    ASHLEY("Ashley");

    private final String label;

    Contender(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isBaseline() {
        return compareTo(ARRAYS) >= 0 && !isPeer();
    }

    public boolean isPeer() {
        return compareTo(ARTEMIS) >= 0;
    }

    /** Returns an empty population. Those that can be told how many entities to expect are told. */
    public Population open(Scene scene, int expected) {
        return switch (this) {
            case COLONNADE -> new ColonnadePopulation(scene, Style.ADVISED, expected);
            case COLONNADE_VARIANT -> new ColonnadePopulation(scene, Style.MUT_AND_BULK, expected);
            case COLONNADE_RESERVED -> new ColonnadePopulation(scene, Style.RESERVED_AHEAD, expected);
            case COLONNADE_PLAIN -> new ColonnadePopulation(scene, Style.PLAIN, expected);
            case ARRAYS -> new ArrayPopulation(scene, expected);
            case OBJECTS -> new ObjectPopulation(scene, expected);
            case ARCHETYPES -> new ArchetypePopulation(scene, expected);
            case ARTEMIS -> new ArtemisPopulation(scene, expected);
            case DOMINION -> new DominionPopulation(scene);
            case FLEKS -> new FleksPopulation(scene, expected);
            case ASHLEY -> new AshleyPopulation(scene);
        };
    }

    /** Returns moving creatures that have one of 26 tags each, in turn. Bare arrays and objects need no tag. */
    Simulation lettered(int count) {
        return switch (this) {
            case COLONNADE, COLONNADE_RESERVED, COLONNADE_PLAIN -> LetteredWorlds.declared(count);
            case COLONNADE_VARIANT -> LetteredWorlds.madeAtRunTime(count);
            case ARRAYS, OBJECTS -> Workload.MOTION.start(this, count);
            case ARCHETYPES -> ArchetypePopulation.lettered(count);
            case ARTEMIS -> ArtemisPopulation.lettered(count);
            case DOMINION -> DominionPopulation.lettered(count);
            case FLEKS -> FleksPopulation.lettered(count);
            case ASHLEY -> AshleyPopulation.lettered(count);
        };
    }
}
