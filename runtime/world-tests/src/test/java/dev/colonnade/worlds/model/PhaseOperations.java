package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.model.Realm.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Phase calls and loops, with other calls made from inside them. */
final class PhaseOperations {
    static final Menu<BiConsumer<Trial, Dice>> MENU = new Menu<BiConsumer<Trial, Dice>>()
            .add(12, "tick", PhaseOperations::tick)
            .add(6, "tick with scripts", PhaseOperations::tickWithScripts)
            .add(8, "draw", PhaseOperations::draw)
            .add(3, "update with a failing listener", PhaseOperations::updateWithFailure)
            .add(5, "forEach", PhaseOperations::forEach);

    private PhaseOperations() {}

    static void tick(Trial trial, Dice dice) {
        float dt = dice.dt();
        trial.check(Call.doing(
                world -> world.tick(dt),
                model ->
                        ModelPhase.call(model, "tick", dt, phase -> new ModelSystems(phase).tick(() -> {}, () -> {}))));
    }

    static void draw(Trial trial, Dice dice) {
        float dt = dice.dt();
        trial.check(Call.doing(
                world -> world.draw(dt),
                model -> ModelPhase.call(model, "draw", dt, phase -> new ModelSystems(phase).draw())));
    }

    private static void tickWithScripts(Trial trial, Dice dice) {
        float dt = dice.dt();
        Script act = new Script(dice, dice.oneIn(8));
        Script hook = new Script(dice, dice.oneIn(8));
        Errand errand = new Errand(
                dice, Operations.CALLS, Stream.generate(dice::entity).limit(6).toList());
        if (act.fails && !trial.model.disabled.contains("Director.act")) {
            trial.archive.beforeFailure("Director.act");
        } else if (hook.fails) {
            trial.archive.beforeFailure("hook");
        }
        trial.director.script = () -> act.play(trial.world);
        trial.director.errand = tools -> errand.run(tools, trial.world, trial.director.notes);
        trial.world.systems().register("hook", (world, step) -> hook.play(world));
        trial.check(Call.doing(
                world -> world.tick(dt),
                model -> ModelPhase.call(model, "tick", dt, phase -> {
                    new ModelSystems(phase).tick(() -> act.play(model, "Director.act"), () -> errand.run(model));
                    hook.play(model, "hook");
                })));
        trial.world.systems().unregister("hook");
        trial.director.script = () -> {};
        trial.director.errand = tools -> {};
        act.compareOutcomes();
        hook.compareOutcomes();
    }

    /** Every change lands and every other call is made. A recording would end, so there must be none. */
    private static void updateWithFailure(Trial trial, Dice dice) {
        if (trial.archive.hasTape()) {
            return;
        }
        trial.director.mirror.faulty = true;
        trial.check(Call.doing(RealmWorld::update, model -> {
            model.update();
            if (model.notes.stream().anyMatch(note -> note instanceof List<?> words && words.contains("release"))) {
                throw new SystemException("Mirror.release", Entity.NONE, new IllegalStateException("scripted"));
            }
        }));
        trial.director.mirror.faulty = false;
    }

    private static void forEach(Trial trial, Dice dice) {
        Script script = new Script(dice, false);
        trial.check(new Call(
                world -> {
                    List<Entity> visited = new ArrayList<>();
                    world.query(Body.class).forEach(body -> {
                        if (visited.isEmpty()) {
                            script.play(world);
                        }
                        visited.add(body.entity());
                    });
                    return visited;
                },
                model -> {
                    List<Entity> visited =
                            model.bodies().stream().map(Body::entity).toList();
                    if (!visited.isEmpty()) {
                        model.walk(() -> script.play(model, "forEach"));
                    }
                    return visited;
                }));
        script.compareOutcomes();
    }
}
