package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherProcessorsTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokWorksInEitherOrder(boolean lombokFirst) throws Throwable {
        Outcome outcome = Build.javac().withLombok(lombokFirst).compile(Program.of("""
                        class Main {
                            @lombok.Value static class Skin { String image; }
                            @Component @lombok.With @lombok.Builder record Look(int size, @lombok.NonNull Skin skin) {}
                            @Archetype record Prop(Look look) {}
                            @Scratch @lombok.Data static class Tally { private int seen; }

                            @lombok.RequiredArgsConstructor
                            static class Life {
                                private final int step;
                                @System Look grow(Look look) { return look.withSize(look.size() + step); }
                                @System static void count(LookRef look, @Writes Tally tally) { tally.setSeen(look.size()); }
                            }

                            @World(systems = Life.class, archetypes = Prop.class) interface Sim {}

                            static void run() {
                                Tally tally = new Tally();
                                SimWorld world = SimWorld.builder(new Life(2)).set(tally).build();
                                Entity prop = world.spawn(new Prop(Look.builder().size(1).skin(new Skin("a")).build()));
                                world.tick(1);
                                assert tally.getSeen() == 3;
                                assert world.entity(prop).getLook().equals(new Look(3, new Skin("a")));
                            }
                        }
                        """));
        outcome.assertClean().run("game.Main");
    }

    /** The other processor needs three rounds, in which this one has nothing to write. */
    @Test
    void waitsForATypeThatIsGeneratedLate() throws Throwable {
        Outcome outcome = Build.javac()
                .processors(
                        new OtherProcessor(1, "game.First", "game.Second", "game.Texture"), new ColonnadeProcessor())
                .compile(Program.of("""
                        class Main {
                            @Component record Sprite(Texture texture) {}
                            @World(components = Sprite.class) interface Sim {}

                            static void run() {
                                SimWorld world = SimWorld.builder().build();
                                Sprite sprite = new Sprite(new Texture());
                                SimEntity entity = world.entity(world.spawn()).add(sprite);
                                world.update();
                                assert entity.getSprite().equals(sprite);
                            }
                        }
                        """));
        assertThat(outcome.errors()).isEmpty();
        outcome.run("game.Main");
    }
}
