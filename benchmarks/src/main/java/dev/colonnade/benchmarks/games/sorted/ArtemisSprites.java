package dev.colonnade.benchmarks.games.sorted;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;
import java.util.List;

/** artemis-odb has no sorted view, so the game keeps an array of components. TimSort gains from its being nearly sorted. */
final class ArtemisSprites implements Simulation {
    private final World world;
    private final Sprite[] sprites;
    private double drawn;

    ArtemisSprites(int entities) {
        world = new World(new WorldConfiguration().expectedEntityCount(entities).setSystem(new Sway()));
        sprites = new Sprite[entities];
        int[] ranks = Field.shuffled(entities);
        int[] phases = Seeds.of(entities);
        for (int i = 0; i < entities; i++) {
            sprites[i] = world.getMapper(Sprite.class).create(world.create());
            sprites[i].home = Sprites.home(ranks[i]);
            sprites[i].phase = phases[i];
        }
    }

    @Override
    public void tick() {
        world.process();
        Arrays.sort(sprites, (first, second) -> Float.compare(first.y, second.y));
        double sum = 0;
        for (int place = 0; place < sprites.length; place++) {
            sum += Sprites.draw(sprites[place].y, place);
        }
        drawn = sum;
    }

    @Override
    public Digest digest() {
        return Sprites.digest(drawn);
    }

    @Override
    public void close() {
        world.dispose();
    }

    @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers.
    private static final class Sway extends BaseEntitySystem {
        ComponentMapper<Sprite> sprites;
        private int ticks;

        Sway() {
            super(Aspect.all(List.of(Sprite.class)));
        }

        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            int[] data = entities.getData();
            int tick = ticks++;
            for (int i = 0, end = entities.size(); i < end; i++) {
                Sprite sprite = sprites.get(data[i]);
                sprite.y = Sprites.y(sprite.home, sprite.phase, tick);
            }
        }
    }

    public static final class Sprite extends Component {
        float x;
        float y;
        float home;
        int phase;
    }
}
