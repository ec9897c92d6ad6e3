package dev.colonnade.sample.arena.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.arena.ArenaEntity;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.Level;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.play.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameTest {
    @Test
    void whatStandsInFrontIsDrawnLater() {
        try (Physics physics = new Physics(Physics.KEYFRAME_TICKS);
                ArenaWorld world = Level.courtyard(physics, 1, 1)) {
            ArenaEntity hero = world.entity(world.query(Heroes.class).single().entity());

            hero.set(new Place(9, 6));
            assertThat(heroAndPillars(world))
                    .containsExactly(Figure.HERO, Figure.PILLAR, Figure.PILLAR, Figure.PILLAR, Figure.PILLAR);
            hero.set(new Place(9, 8));
            assertThat(heroAndPillars(world))
                    .containsExactly(Figure.PILLAR, Figure.PILLAR, Figure.HERO, Figure.PILLAR, Figure.PILLAR);
        }
    }

    @Test
    void theSheetHasRoomForEveryFigure() {
        int rows = Sheet.paint().getHeight() / Sheet.CELL_PIXELS;

        assertThat(Figure.values()).allMatch(figure -> Sheet.cellOf(figure) < rows * Sheet.COLUMNS);
    }

    private static List<Figure> heroAndPillars(ArenaWorld world) {
        List<Figure> drawn = new ArrayList<>();
        Frame.paint(new Session(world), List.of(), new Canvas() {
            @Override
            public void stamp(int cell, float x, float y, float width, float height, float angle, int tint) {
                Stream.of(Figure.HERO, Figure.PILLAR)
                        .filter(figure -> Sheet.cellOf(figure) == cell)
                        .forEach(drawn::add);
            }

            @Override
            public void shift(float x, float y) {}

            @Override
            public void floor(int tint) {}

            @Override
            public void light(int cell, float x, float y, float width, float height, float angle, int tint) {}

            @Override
            public void block(float x, float y, float width, float height, float angle, int colour) {}
        });
        return drawn;
    }
}
