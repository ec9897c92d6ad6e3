package dev.colonnade.benchmarks.games.tree;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.List;

/** artemis-odb has no hierarchy, so a node holds its parent's id, and the system relies on parents having lower ids. */
final class ArtemisTree implements Simulation {
    private final World world;
    private final int entities;

    ArtemisTree(int entities) {
        this.entities = entities;
        world = new World(new WorldConfiguration().expectedEntityCount(entities).setSystem(new Propagate()));
        for (int i = 0; i < entities; i++) {
            int node = world.create();
            Local local = world.getMapper(Local.class).create(node);
            local.parent = Forest.parent(node);
            local.place(node);
            world.getMapper(Global.class).create(node).place(node);
        }
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int node = 0; node < entities; node++) {
            Global global = world.getMapper(Global.class).get(node);
            digest.add(node, global.x, global.y, global.cos, global.sin);
        }
        return digest;
    }

    @Override
    public void close() {
        world.dispose();
    }

    @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers.
    private static final class Propagate extends BaseEntitySystem {
        ComponentMapper<Local> locals;
        ComponentMapper<Global> globals;

        Propagate() {
            super(Aspect.all(List.of(Local.class, Global.class)));
        }

        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            int[] data = entities.getData();
            for (int i = 0, end = entities.size(); i < end; i++) {
                int node = data[i];
                Local local = locals.get(node);
                if (local.parent < 0) {
                    continue;
                }
                Global parent = globals.get(local.parent);
                Global global = globals.get(node);
                global.x = parent.x + parent.cos * local.x - parent.sin * local.y;
                global.y = parent.y + parent.sin * local.x + parent.cos * local.y;
                global.cos = parent.cos * local.cos - parent.sin * local.sin;
                global.sin = parent.sin * local.cos + parent.cos * local.sin;
            }
        }
    }

    abstract static class Transform extends Component {
        float x;
        float y;
        float cos;
        float sin;

        final void place(int node) {
            x = Forest.x(node);
            y = Forest.y(node);
            cos = Forest.cos(node);
            sin = Forest.sin(node);
        }
    }

    public static final class Local extends Transform {
        int parent;
    }

    public static final class Global extends Transform {}
}
