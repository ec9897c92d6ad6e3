package dev.colonnade.sample;

import dev.colonnade.SystemInfo;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Loot;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.play.Session;
import dev.colonnade.sample.play.Game;
import dev.colonnade.sample.play.Stage;
import dev.colonnade.sample.sim.EcosystemEntity;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.data.Position;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** What a {@link Probe} reports between two frames. */
record GameState(Map<String, String> values) {
    static GameState of(Game game) {
        Stage stage = game.stage();
        EcosystemWorld world = stage.world();
        EcosystemEntity player = world.entity(stage.player());
        Position position = player.getPosition();
        Map<String, String> values = new LinkedHashMap<>();
        values.put("tick", String.valueOf(world.time().tick()));
        values.put("checksum", String.valueOf(world.checksum()));
        values.put("level", world.getTerrain().level().name());
        values.put("paused", String.valueOf(game.isPaused()));
        values.put("message", game.message());
        values.put("frozen", String.valueOf(!player.hasVelocity()));
        values.put("playerSelected", String.valueOf(stage.selected().equals(stage.player())));
        values.put("x", String.valueOf(position.x()));
        values.put("y", String.valueOf(position.y()));
        values.put("pixelX", String.valueOf(stage.camera().pixelX(position.x())));
        values.put("pixelY", String.valueOf(stage.camera().pixelY(position.y())));
        values.put("zoom", String.valueOf(stage.camera().zoom()));
        values.put("dropped", String.valueOf(world.getLedger().dropped()));
        values.put(
                "off",
                world.systems().list().stream()
                        .map(SystemInfo::name)
                        .filter(name -> !world.systems().isEnabled(name))
                        .collect(Collectors.joining(",")));
        return new GameState(values);
    }

    static GameState of(Session session) {
        ArenaWorld world = session.world();
        Heroes hero = world.query(Heroes.class).single();
        Map<String, String> values = new LinkedHashMap<>();
        values.put("tick", String.valueOf(world.time().tick()));
        values.put("paused", String.valueOf(session.isPaused()));
        values.put("rewinding", String.valueOf(session.isRewinding()));
        values.put("canRewind", String.valueOf(session.canRewind()));
        values.put("x", String.valueOf(hero.place().x()));
        values.put("y", String.valueOf(hero.place().y()));
        values.put("aim", String.valueOf(world.entity(hero.entity()).getAim().angle()));
        values.put("shots", String.valueOf(world.entities(Shot.class).size()));
        values.put(
                "crates",
                String.valueOf(world.entities(Loot.class).size()
                        - world.entities(Enemy.class).size()));
        values.put("echoes", String.valueOf(world.entities(Echo.class).size()));
        return new GameState(values);
    }

    static GameState parse(String line) {
        return new GameState(Arrays.stream(line.split("\t", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
    }

    String toLine() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().replaceAll("\\s", " "))
                .collect(Collectors.joining("\t"));
    }

    String text(String name) {
        return Objects.requireNonNull(values.get(name), name);
    }

    boolean is(String name) {
        return Boolean.parseBoolean(text(name));
    }

    double number(String name) {
        return Double.parseDouble(text(name));
    }

    int whole(String name) {
        return (int) Math.round(number(name));
    }
}
