package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Features that the release lacks work on the components and archetypes in its jars. */
class AdditionsTest {
    private static final String PROGRAM = """
            package fixture.program;

            import static java.lang.System.out;

            import dev.colonnade.*;
            import dev.colonnade.annotation.*;
            import dev.colonnade.system.System;
            import fixture.data.*;
            import fixture.data.Archetypes.Node;
            import fixture.data.Components.*;
            import java.util.List;

            public class Main {
                @Params record Tools(Commands commands, Pending<Global> pending, LocalMut.ById locals) {}

                @System @OnMatch
                void grow(Entity self, LocalMut local, Tools tools) {
                    local.x(tools.locals().x(self) + 1);
                    tools.commands().addIfAbsent(self, new Global(0));
                    out.println(self + " " + local.get() + " " + tools.pending().find(self).orElseThrow());
                }

                @World(systems = Main.class, archetypes = Node.class, components = Badge.class)
                interface Tree {}

                public static void main(String[] args) {
                    TreeWorld world = TreeWorld.builder(new Main()).build();
                    Entity node = world.commands().draft(new Node(new Local(1), new Global(5))).spawn();
                    world.commands().add(node, new Badge("a", 1, new Cell(0, 0), 1, node));
                    Entity twin = world.commands().copy(node);
                    world.update();
                    Entity third = world.spawnScene(world.sceneJson(List.of(twin))).get(0);
                    out.println(world.badgeIndex().byLeader(twin) + " " + world.badgeIndex().byLeader(third));
                }
            }
            """;

    @Test
    void bundlesDraftsCopiesAndListenersTakeReleasedTypes() throws IOException {
        Compilation data = Program.released().parts().get(0);
        Compilation main = Compilation.ofMain(Version.CURRENT, PROGRAM, List.of(data.jar()));

        Run run = Launcher.CLASS_PATH.play(new Program(List.of(data, main)), Version.CURRENT);

        assertThat(Files.readAllLines(run.output()))
                .containsExactly(
                        "Entity(1v0) Local[x=2] Global[x=5]",
                        "Entity(2v0) Local[x=3] Global[x=5]",
                        "Entity(3v0) Local[x=4] Global[x=5]",
                        "[Entity(2v0)] [Entity(3v0)]");
    }
}
