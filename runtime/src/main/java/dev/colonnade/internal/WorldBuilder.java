package dev.colonnade.internal;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Migration;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.schedule.Engine;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The base of generated builders, which override each setting to return their own type. */
public abstract class WorldBuilder {
    private static final int MAX_THREADS = 1024;
    private static final String INLINE_PROPERTY = "colonnade.inline";

    long seed;
    int threads = 1;
    int eventBacklog = Engine.DEFAULT_BACKLOG;
    boolean checked;
    private boolean inline = true;

    /** Whether a body that some loop has inlined was compiled again since. */
    private boolean bodiesChanged;

    @Nullable
    WorldDescription description;

    final SaveSettings saves = new SaveSettings();

    /** Whether {@link #stamp} has reached this class, which an ancestor's builder from the first release prevents. */
    private boolean stamped;

    protected WorldBuilder() {}

    /** Sets the seed of every {@code Rng}. It is 0 by default. */
    public WorldBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Sets how many threads run systems, the caller's included. It is 1 by default, and never changes a result. */
    public WorldBuilder threads(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new ColonnadeException("threads must be from 1 to " + MAX_THREADS + ", but is " + threads + ".");
        }
        this.threads = threads;
        return this;
    }

    /**
     * Sets how many events of a type wait for a system while other phases are called. By default it is 65,536, or the
     * most entities that the world has held if that is more.
     */
    public WorldBuilder eventBacklog(int events) {
        if (events < 0) {
            throw new ColonnadeException("eventBacklog must be 0 or more, but is " + events + ".");
        }
        eventBacklog = events;
        return this;
    }

    /** Makes a slow, one-thread world for tests, in which writing an array against a system's contract throws. */
    public WorldBuilder checked(boolean checked) {
        this.checked = checked;
        return this;
    }

    /**
     * Says whether {@code @Inline} systems run as their translated loops, as they do by default. With false their methods are
     * called, for breakpoints and hot swap, and so they are with {@code -Dcolonnade.inline=false}. No result changes.
     */
    public WorldBuilder inline(boolean inline) {
        this.inline = inline;
        return this;
    }

    final boolean inlines() {
        String property = System.getProperty(INLINE_PROPERTY, "true");
        if (!property.equalsIgnoreCase("true") && !property.equalsIgnoreCase("false")) {
            throw new ColonnadeException(
                    "The system property " + INLINE_PROPERTY + " must be true or false, but is \"" + property + "\".");
        }
        return inline && !bodiesChanged && property.equalsIgnoreCase("true");
    }

    /**
     * Says how to save whatever is declared as this class: a field, an element, a key or a subtype of a sealed
     * interface. It takes the place of the form that the class has by itself, and must take every object of the class.
     */
    public <T> WorldBuilder codec(Class<? super T> type, Codec<T> codec) {
        saves.addCodec(type, codec);
        return this;
    }

    /**
     * Adds the step that brings older data to a version, from 1 up. Saves carry the highest version given here, or 0,
     * and loading one runs the steps above its version in order.
     */
    public WorldBuilder migration(int version, Migration migration) {
        saves.addMigration(version, migration);
        return this;
    }

    /** Makes loading drop the types, fields, enum constants, systems and phases that the world does not know. */
    public WorldBuilder dropUnknown(boolean drop) {
        saves.setDropsUnknown(drop);
        return this;
    }

    /** Sets how many ids, live or free, a save may hold. It is 50,000,000 by default. */
    public WorldBuilder entityLimit(int entities) {
        saves.setEntityLimit(entities);
        return this;
    }

    /** Hands the three methods below to a class of their own. A builder from the first release overrides them instead. */
    protected final void describedBy(WorldDescription generated) {
        description = generated;
    }

    /** Lists what the world holds. */
    protected void describe(WorldType type) {
        Objects.requireNonNull(description).describe(type);
    }

    /** Checks the generated classes that the world uses, and returns its own fingerprint. */
    protected long stamp(Stamps stamps) {
        stamped = true;
        return Objects.requireNonNull(description).stamp(stamps);
    }

    protected BaseWorld newWorld() {
        return Objects.requireNonNull(description).newWorld(this);
    }

    protected final <T> void put(Class<T> javaClass, T value) {
        saves.values().put(javaClass, Require.value(value, javaClass.getSimpleName()));
    }

    protected final BaseWorld buildWorld() {
        return create(true);
    }

    protected final BaseWorld loadWorld(Path save) {
        return fill(world -> world.load(save));
    }

    protected final BaseWorld loadWorld(InputStream save) {
        return fill(world -> world.load(save));
    }

    protected final BaseWorld replayWorld(Path save, Path log, long untilTick) {
        return fill(world -> world.replayFiles(save, log, untilTick));
    }

    /** Makes a world whose resources may come from a file, and ends its threads if that fails. */
    private BaseWorld fill(Consumer<BaseWorld> filler) {
        BaseWorld world = create(false);
        try {
            filler.accept(world);
            return world;
        } catch (RuntimeException | Error e) {
            try {
                world.engine.closeUnseen();
            } catch (RuntimeException second) {
                e.addSuppressed(second);
            }
            throw e;
        }
    }

    final BaseWorld newCheckedWorld() {
        try {
            Stamps stamps = new Stamps();
            stamp(stamps);
            stamps.requireMatching();
            bodiesChanged = stamps.bodiesChanged();
            if (description != null && !stamped) {
                throw Stamps.olderParent();
            }
            return newWorld();
        } catch (LinkageError e) {
            // With a cause, it is an initialiser of the user's that threw.
            if (e.getCause() instanceof RuntimeException) {
                throw e;
            }
            throw Stamps.unlinked(e);
        }
    }

    private BaseWorld create(boolean needsResources) {
        BaseWorld world = newCheckedWorld();
        List<String> unset = world.store.setAll(saves.values(), needsResources);
        if (!unset.isEmpty()) {
            throw new ColonnadeException("The world has no value for " + String.join(", ", unset)
                    + ". Pass one to the builder's set(...) before build().");
        }
        return world;
    }
}
