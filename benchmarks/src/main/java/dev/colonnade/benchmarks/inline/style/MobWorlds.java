package dev.colonnade.benchmarks.inline.style;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.benchmarks.inline.Vec2;
import dev.colonnade.benchmarks.inline.WorldSimulation;
import dev.colonnade.benchmarks.inline.style.Mobs.Armour;
import dev.colonnade.benchmarks.inline.style.Mobs.Body;
import dev.colonnade.benchmarks.inline.style.Mobs.Health;
import dev.colonnade.benchmarks.inline.style.Mobs.Mind;
import dev.colonnade.benchmarks.inline.style.Mobs.Mob;
import dev.colonnade.benchmarks.inline.style.Mobs.Mode;
import dev.colonnade.benchmarks.inline.style.Mobs.Push;
import dev.colonnade.benchmarks.inline.style.Mobs.Quarry;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.benchmarks.model.Velocity;
import java.util.function.BiFunction;

/** Fills the world of a style with the values that its arrays start with. */
@SuppressWarnings("EnumOrdinal") // The arrays hold a mode as its ordinal.
final class MobWorlds {
    private final Style style;
    private final MobArrays mobs;

    private MobWorlds(Style style, MobArrays mobs) {
        this.style = style;
        this.mobs = mobs;
    }

    static Simulation open(Style style, boolean inline, MobArrays mobs) {
        MobWorlds worlds = new MobWorlds(style, mobs);
        return switch (style) {
            case FLAT -> worlds.fill(FlatStyleWorld.builder().inline(inline).build(), FlatStyleWorld::spawn);
            case BRANCH -> worlds.fill(BranchStyleWorld.builder().inline(inline).build(), BranchStyleWorld::spawn);
            case VEC -> worlds.fill(VecStyleWorld.builder().inline(inline).build(), VecStyleWorld::spawn);
            case STATE -> worlds.fill(StateStyleWorld.builder().inline(inline).build(), StateStyleWorld::spawn);
            case OPTIONAL ->
                worlds.fill(OptionalStyleWorld.builder().inline(inline).build(), OptionalStyleWorld::spawn);
            case LOOKUP -> worlds.fill(LookupStyleWorld.builder().inline(inline).build(), LookupStyleWorld::spawn);
        };
    }

    private <W extends EcsWorld> Simulation fill(W world, BiFunction<W, Mob, Entity> spawn) {
        Entity[] ids = new Entity[mobs.size];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = spawn.apply(world, mob(i));
        }
        for (int i = 0; i < ids.length; i++) {
            if (mobs.quarry[i] != MobArrays.NOBODY) {
                world.entity(ids[i]).set(Quarry.class, new Quarry(ids[mobs.quarry[i]]));
            }
            if (style == Style.OPTIONAL && mobs.armour[i] > 0) {
                world.entity(ids[i]).add(Armour.class, new Armour(mobs.armour[i]));
            }
        }
        return new WorldSimulation(world, Style.DT, () -> digest(world));
    }

    private Mob mob(int i) {
        return new Mob(
                new Position(mobs.x[i], mobs.y[i]),
                new Velocity(mobs.speedX[i], mobs.speedY[i]),
                new Health(mobs.points[i], mobs.most[i]),
                new Body(new Vec2(mobs.bodyX[i], mobs.bodyY[i]), new Vec2(mobs.paceX[i], mobs.paceY[i])),
                new Push(new Vec2(mobs.pushX[i], mobs.pushY[i])),
                new Mind(Mode.values()[mobs.mode[i]], mobs.timer[i]),
                new Quarry(Entity.NONE));
    }

    private static Digest digest(EcsWorld world) {
        Digest digest = new Digest();
        for (Entity entity : world.entities()) {
            Position position = world.lookup(Position.class).get(entity);
            Velocity velocity = world.lookup(Velocity.class).get(entity);
            Health health = world.lookup(Health.class).get(entity);
            Body body = world.lookup(Body.class).get(entity);
            Mind mind = world.lookup(Mind.class).get(entity);
            digest.add(
                    position.x(),
                    position.y(),
                    velocity.x(),
                    velocity.y(),
                    health.points(),
                    health.most(),
                    body.at().x(),
                    body.at().y(),
                    body.pace().x(),
                    body.pace().y(),
                    (float) mind.mode().ordinal(),
                    (float) mind.timer());
        }
        return digest;
    }
}
