package dev.colonnade.internal.state;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.ScheduledSystem;

/** Which systems are switched off, by their indexes. */
final class SwitchesPart implements StatePart<boolean[]> {
    private final Engine engine;
    private final ScheduledSystem[] systems;

    SwitchesPart(Engine engine) {
        this.engine = engine;
        systems = engine.systems();
    }

    @Override
    public boolean[] newState() {
        return new boolean[systems.length];
    }

    @Override
    public void capture(boolean[] off) {
        for (int i = 0; i < systems.length; i++) {
            off[i] = !systems[i].isSwitchedOn();
        }
    }

    @Override
    public void prepare(boolean[] off) {}

    @Override
    public void install(boolean[] off) {
        for (int i = 0; i < systems.length; i++) {
            engine.turn(systems[i], !off[i]);
        }
    }

    /** Opens the sum of what is kept per static system. */
    @Override
    public void hash(Digest digest) {
        digest.fold(0);
        for (ScheduledSystem system : systems) {
            if (!system.isSwitchedOn() && !system.spec().instance) {
                digest.add(Hashes.fold(system.spec().nameHash(), 0));
            }
        }
    }

    @Override
    public void write(SaveOutput save) {
        for (ScheduledSystem system : systems) {
            if (!system.isSwitchedOn()) {
                save.systemMember(system.spec(), "disabled", true);
            }
        }
    }

    @Override
    public void read(boolean[] off, SaveInput save) {
        save.perSystem(
                "disabled",
                (system, entry) -> off[system.index] =
                        entry.has("disabled") && entry.get("disabled").asBoolean());
    }

    @Override
    public void replay(LogInput log) {
        log.on("enable", name -> turn(name, true, log));
        log.on("disable", name -> turn(name, false, log));
    }

    private void turn(SavedNode name, boolean on, LogInput log) {
        for (ScheduledSystem system : systems) {
            if (system.spec().name.equals(name.asString())) {
                engine.turn(system, on);
                return;
            }
        }
        if (!log.data().settings().dropsUnknown()) {
            throw name.expected("a system of this world");
        }
    }
}
