package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.FixedStep;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.ExplorerClient;
import dev.colonnade.sample.arena.art.Canvas;
import dev.colonnade.sample.arena.art.Frame;
import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.play.Session;
import dev.colonnade.sample.loop.TickLoop;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A session that is driven and drawn as in the window, with the explorer open. */
class ExploredSessionTest {
    private static final Intent FIRE = new Intent(0.2f, 0, 0, 0, true);
    private static final Canvas NOWHERE = (Canvas) Proxy.newProxyInstance(
            Canvas.class.getClassLoader(), new Class<?>[] {Canvas.class}, (canvas, method, arguments) -> null);

    private final Match match = Match.of(1, Match.NO_KEYFRAMES).lateAndEndless();
    private final ArenaWorld world = match.world();
    private final Session session = new Session(world);
    private final StringBuilder link = new StringBuilder();
    private final Explorer explorer = Explorer.open(world, 0, link::append).keepHistory(64);
    private final TickLoop loop =
            new TickLoop(new FixedStep(Stadium.STEP, 1), explorer, this::tick, session::followRewind);
    private final ExplorerClient api = new ExplorerClient(link.toString(), () -> frame(0));
    private boolean rewindHeld;

    @BeforeEach
    void begin() {
        session.setPaused(false);
    }

    @AfterEach
    void close() {
        explorer.close();
        match.close();
    }

    @Test
    void theBodiesMatchTheEntitiesAfterEachRewind() {
        frames(200);
        int bodies = match.physics().outlines().size();

        for (long tick : new long[] {187, 121, 38}) {
            api.rewindTo(tick);
            assertThat(world.time().tick()).isEqualTo(tick);
            match.assertPaired();
            api.step();
            match.assertPaired();
        }
        assertThat(match.physics().outlines()).hasSizeLessThan(bodies);
    }

    @Test
    void thePlayerRewindsIntoTheNewFutureAndPaysOnlyForThat() {
        frames(100);
        api.rewindTo(20);
        assertThat(session.sand()).isEqualTo(Session.FULL_SAND);
        api.set(hero(), "Gun.pellets", "3");
        api.post("play");
        frames(30 - (int) world.time().tick());
        long otherFuture = world.checksum();
        frames(4);

        rewindHeld = true;
        frames(2);
        assertThat(world.checksum()).isEqualTo(otherFuture);
        frames(30);
        assertThat(world.time().tick()).isZero();
        assertThat(session.sand()).isEqualTo(Session.FULL_SAND - 34);
        assertThat(session.fault()).isEmpty();
    }

    @Test
    void aRewindFromTheExplorerEndsThePlayersOwn() {
        frames(100);
        rewindHeld = true;
        frames(2);
        rewindHeld = false;

        api.rewindTo(50);

        assertThat(api.step()).isEqualTo(51);
        assertThat(world.entities(Echo.class)).isEmpty();
    }

    @Test
    void aBodyFollowsAnEditOfItsPlaceAndItsShape() {
        frames(5);
        api.post("pause");
        api.post(
                "set", "entity", hero(), "fields", Map.of("Place.x", "3", "Solid.width", "0.5", "Solid.height", "0.5"));
        api.step();

        assertThat(match.hero().getPlace().x()).isCloseTo(3, within(0.2f));
        match.assertPaired();
    }

    @ParameterizedTest
    @ValueSource(strings = {"despawn", "Place", "Health", "Hero", "Place.x"})
    void anEditThatBreaksTheRulesPausesTheGameUntilItIsRewound(String edit) {
        frames(120);
        switch (edit) {
            case "despawn" -> api.post("despawn", "entity", hero());
            case "Place.x" -> api.set(hero(), edit, "NaN");
            default -> api.post("remove", "entity", hero(), "component", edit);
        }
        frames(2);
        assertThat(session.isPaused()).isTrue();
        assertThat(session.fault()).containsAnyOf("Heroes", "Box2D cannot take");

        api.rewindTo(110);
        session.setPaused(false);
        assertThat(api.step()).isEqualTo(111);
        assertThat(session.fault()).isEmpty();
        match.assertPaired();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Look", "Spark", "Caption", "Solid"})
    void aComponentThatCouldNotBeDrawnIsRefused(String component) {
        String gate = api.find("Gate").get(0);

        assertThat(api.attempt("add", "entity", gate, "component", component).body())
                .contains("needs a");
        assertThat(api.components(gate)).doesNotContain(component);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Solid.width", "Solid.mass"})
    void aSolidThatBox2dCannotTakeIsRefusedAndChangesNothing(String field) {
        frames(120);

        assertThat(api.attempt("set", "entity", hero(), "fields", Map.of(field, "0"))
                        .body())
                .contains("Box2D cannot take", field);
        frames(2);
        assertThat(session.fault()).isEmpty();
    }

    private String hero() {
        return api.find("Hero").get(0);
    }

    private void tick() {
        session.step(FIRE, rewindHeld);
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            frame(Stadium.STEP);
        }
    }

    private void frame(float seconds) {
        loop.advance(world, seconds);
        Frame.paint(session, match.physics().outlines(), NOWHERE);
    }
}
