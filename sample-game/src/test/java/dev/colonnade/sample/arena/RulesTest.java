package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Entity;
import dev.colonnade.sample.arena.data.Blade;
import dev.colonnade.sample.arena.data.Breed;
import dev.colonnade.sample.arena.data.Charge;
import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Explosive;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Gates;
import dev.colonnade.sample.arena.data.Gift;
import dev.colonnade.sample.arena.data.Gun;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Pickup;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Portal;
import dev.colonnade.sample.arena.data.Rewound;
import dev.colonnade.sample.arena.data.Score;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each rule of the game, played with the real Box2D in a courtyard to which no wave comes. */
class RulesTest {
    private static final Place START = new Place(16, 10);
    private static final Place EAST = new Place(20, 10);

    private final Match match = Match.of(1);
    private final ArenaWorld world = match.world();

    @BeforeEach
    void holdTheWaves() {
        world.systems().disable("Waves.advance");
        world.systems().disable("Waves.summon");
        world.systems().disable("Deaths.drop");
    }

    @AfterEach
    void close() {
        match.close();
    }

    @Test
    void theSceneGivesEverySolidABody() {
        assertThat(match.hero().getPlace()).isEqualTo(START);
        assertThat(world.query(Gates.class).size()).isEqualTo(8);
        assertThat(match.physics().outlines()).hasSize(21);
        match.assertPaired();
    }

    @Test
    void theWallStopsTheHero() {
        world.set(new Intent(0, -1, 0, 0, false));
        match.idle(150);

        assertThat(match.hero().getPlace().y()).isCloseTo(2.5f + 0.35f, within(0.05f));
    }

    @Test
    void eachBreedBuildsOnTheOneBefore() {
        ArenaEntity slime = summon(Breed.SLIME, new Place(4, 4));
        ArenaEntity blob = summon(Breed.BLOB, new Place(28, 4));
        ArenaEntity king = summon(Breed.KING, new Place(16, 15));

        assertThat(blob.getSolid().width()).isEqualTo(slime.getSolid().width() * 1.8f);
        assertThat(king.getSolid().width()).isEqualTo(blob.getSolid().width() * 1.8f);
        assertThat(blob.hasSplits()).isTrue();
        assertThat(king.hasSplits()).isFalse();
    }

    @Test
    void aFanOfPelletsKillsOnce() {
        summon(Breed.BAT, EAST).removeChase();
        match.hero().set(new Gun(Layer.HERO_SHOT, 5, 0, 20, 0, 100, 0));
        fireAt(EAST, 20);

        assertThat(world.getScore()).isEqualTo(new Score(10, 1, 1));
        assertThat(count(Enemy.class)).isZero();
        assertThat(count(Shot.class)).isZero();
    }

    @Test
    void aBlobFallsApartIntoSlimes() {
        summon(Breed.BLOB, EAST).set(Health.of(1));
        fireAt(EAST, 12);

        assertThat(world.entities(Enemy.class))
                .extracting(piece -> world.entity(piece).getLook().figure())
                .containsExactly(Figure.SLIME, Figure.SLIME, Figure.SLIME);
    }

    @Test
    void twoBitesAtOnceCostOneHeartAndTheStreak() {
        world.set(new Score(0, 30, 30));
        summon(Breed.SLIME, new Place(17.2f, 10));
        summon(Breed.SLIME, new Place(14.8f, 10));
        match.idle(Stadium.TICKS_PER_SECOND);

        assertThat(match.hero().getHealth().points()).isEqualTo(4);
        assertThat(world.getScore().streak()).isZero();
    }

    @Test
    void aWatcherShootsFromAfar() {
        ArenaEntity watcher = summon(Breed.WATCHER, new Place(16, 4));
        watcher.removeChase();
        match.idle(180);

        assertThat(match.hero().getHealth().points()).isEqualTo(4);
        assertThat(watcher.getPlace().distanceTo(START)).isGreaterThan(5);
    }

    @Test
    void aRamStandsStillBeforeItRushes() {
        ArenaEntity ram = summon(Breed.RAM, new Place(24, 10));
        ram.set(new Charge(Charge.AIM_AT + 1, 0));
        match.idle(Charge.AIM_AT - Charge.RUSH_AT);
        assertThat(ram.getPlace()).isEqualTo(new Place(24, 10));

        match.idle(Charge.RUSH_AT);
        assertThat(match.hero().getHealth().points()).isEqualTo(4);
    }

    @Test
    void aKegKillsWhatIsNear() {
        summon(Breed.SLIME, new Place(14, 4)).removeChase();
        match.hero().set(new Gun(Layer.HERO_SHOT, 3, 0, 20, 0, 100, 0));
        fireAt(new Place(12, 5.4f), 50);

        assertThat(count(Explosive.class)).isEqualTo(5);
        assertThat(world.getScore().kills()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1"})
    void aShotComesBackOffAWallOnlyWithRicochet(int bounces, int shotsLeft) {
        match.hero().set(new Gun(Layer.HERO_SHOT, 1, 0, 20, bounces, 100, 0));
        fireAt(new Place(16, 0), 35);

        assertThat(world.entities(Shot.class))
                .hasSize(shotsLeft)
                .allMatch(shot -> world.entity(shot).getVelocity().y() > 19);
    }

    @Test
    void aGrazeThatAKeyframeReportsAgainCostsOneBounce() {
        world.systems().disable("Waves.advance");
        match.hero().set(new Place(13, 3.3f));
        world.restore(world.snapshot());
        match.idle(9);
        match.hero().set(new Gun(Layer.HERO_SHOT, 1, 0, 20, 1, 100, 0));
        world.set(new Intent(0, 0, 14 + 15 * 0.08f, 2.5f, true));
        match.idle(1);
        world.set(Intent.IDLE);
        match.idle(15);

        assertThat(world.entities(Shot.class)).hasSize(1);
    }

    @Test
    void pickupsChangeTheHero() {
        match.hero().set(new Health(2, 5, 0));
        List.of(Gift.HEART, Gift.FAN, Gift.HASTE, Gift.RICOCHET).forEach(this::collect);

        assertThat(match.hero().getHealth().points()).isEqualTo(3);
        assertThat(match.hero().getGun()).isEqualTo(new Gun(Layer.HERO_SHOT, 2, 0.13f, 20, 1, 11, 0));
        assertThat(count(Pickup.class)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"BLADE", "BOMB"})
    void someGiftsKillWithNoShot(Gift gift) {
        summon(Breed.SLIME, new Place(17.7f, 10)).removeChase();
        collect(gift);
        match.idle(80);

        assertThat(world.getScore().kills()).isEqualTo(1);
        assertThat(match.hero().getHealth().points()).isEqualTo(5);
    }

    @Test
    void anEchoHasTheBladesButNoBodyAndShootsUntilItFades() {
        collect(Gift.BLADE);
        summon(Breed.SLIME, new Place(12, 10)).removeChase();
        world.send(new Rewound(new Place(7, 10), 40));
        match.idle(60);

        Entity echo = world.entities(Echo.class).get(0);
        Entity blade = world.hierarchy().firstChild(echo);
        assertThat(world.entity(blade).getPlace().distanceTo(new Place(7, 10))).isCloseTo(1.7f, within(0.01f));
        assertThat(match.physics().outlines()).noneMatch(body -> body.entity().equals(echo));
        assertThat(world.getScore().kills()).isEqualTo(1);

        match.idle(30);
        assertThat(count(Echo.class)).isZero();
        assertThat(count(Blade.class)).isEqualTo(1);
    }

    @Test
    void theLastHeartLosesTheGame() {
        match.hero().set(new Health(1, 5, 0));
        summon(Breed.SLIME, EAST);
        match.idle(150);

        assertThat(world.getBout().outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void theKingsDeathWinsItAndClearsTheFloor() {
        summon(Breed.KING, EAST).set(Health.of(1));
        summon(Breed.SLIME, new Place(3, 4));
        fireAt(EAST, 20);

        assertThat(world.getBout().outcome()).isEqualTo(Outcome.WON);
        assertThat(world.getScore().points()).isEqualTo(1000 + 5 * 1000 + 10);
        assertThat(count(Enemy.class)).isZero();
    }

    private ArenaEntity summon(Breed breed, Place place) {
        List<Entity> before = world.entities(Enemy.class);
        world.commands()
                .draft()
                .with(place)
                .with(new Portal(breed))
                .with(Lifetime.of(1))
                .spawn();
        match.idle(1);
        return world.entity(world.entities(Enemy.class).stream()
                .filter(enemy -> !before.contains(enemy))
                .findFirst()
                .orElseThrow());
    }

    private void collect(Gift gift) {
        world.commands()
                .draft()
                .with(match.hero().getPlace())
                .with(new Pickup(gift))
                .with(Solid.disc(Layer.PICKUP, 0.9f, 0.01f))
                .with(Velocity.STILL)
                .spawn();
        match.idle(2);
    }

    private void fireAt(Place target, int ticks) {
        world.set(new Intent(0, 0, target.x(), target.y(), true));
        match.idle(1);
        world.set(Intent.IDLE);
        match.idle(ticks);
    }

    private int count(Class<?> component) {
        return world.entities(component).size();
    }
}
