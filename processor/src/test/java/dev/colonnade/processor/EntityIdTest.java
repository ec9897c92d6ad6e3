package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityIdTest {
    private static final Program PROGRAM = Program.of("""
            // lib/Seen.java
            @Component public record Seen(long sum) {}
            // lib/Who.java
            @Params public record Who(@EntityId long id, Entity entity) {}
            // lib/Shared.java
            public class Shared {
                @System public static Seen bare(@EntityId long id, Seen seen) { return new Seen(seen.sum() + id); }
            }
            // game/Main.java
            import lib.*;
            class Main {
                @Archetype record Thing(Seen seen) {}
                static class Life {
                    @System @OnAdd(Seen.class) static void born(@EntityId long id, SeenMut.ById seen) { seen.sum(id, id); }
                    @System static Seen bare(Seen seen, @EntityId long id) { return new Seen(seen.sum() + id); }
                    @System static Seen whole(Seen seen, Entity self) { return new Seen(seen.sum() + self.id()); }
                    @System static Seen bundled(Seen seen, Who who) {
                        return new Seen(seen.sum() + who.id() + who.entity().id());
                    }
                }
                @World(systems = {Shared.class, Life.class}, archetypes = Thing.class) interface Sim {}
                static void run() {
                    for (int threads = 1; threads <= 2; threads++) {
                        // The larger world runs its loops together.
                        for (int count : new int[] {3, 110_000}) {
                            try (SimWorld world = SimWorld.builder().threads(threads).build()) {
                                world.despawn(world.spawn());
                                world.update();
                                for (int i = 0; i < count; i++) world.spawn(new Thing(new Seen(0)));
                                world.update();
                                world.tick(1);
                                assert world.size() == count;
                                for (Entity each : world.entities()) assert world.seenById().sum(each) == 6 * each.id();
                            }
                        }
                    }
                }
            }
            """);

    @Test
    void aBareIdIsTheEntitysInLibrariesBundlesLifecycleSystemsAndFusedLoops(@TempDir Path folder) throws Throwable {
        Outcome library = Build.javac().compile(PROGRAM.under("lib/")).assertClean();
        library.writeTo(folder);
        Outcome game =
                Build.javac().classPath(folder).compile(PROGRAM.under("game/")).assertClean();
        Map<String, byte[]> classes = new HashMap<>(library.classes());
        classes.putAll(game.classes());

        assertThat(game.generated().get("game/SimWorld.java")).contains("ranFused(");
        new Outcome(List.of(), Map.of(), classes).run("game.Main");
    }
}
