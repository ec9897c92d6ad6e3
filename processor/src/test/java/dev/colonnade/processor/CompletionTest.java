package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An IDE offers whatever the user's package can reach, which includes protected and package-private members. */
class CompletionTest {
    private static final Program WORLD = Program.of(Program.cases("api.txt").get("world") + """
            // game/Child.java
            @World(systems = Child.Night.class) public interface Child extends Pond.Sim {
                final class Night { @System static void rest(SleepingRef sleeping) {} }
            }
            """);

    @Test
    void theOnlyPlumbingInReachIsWhatOtherClassesOrTheJitNeed(@TempDir Path classes) {
        Build.javac().compile(WORLD).assertClean().writeTo(classes);
        List<String> plumbing = new Signatures(List.of(
                        classes, Build.home(Component.class), Build.home(Entity.class), Build.home(Nullable.class)))
                .plumbing("game", type -> !type.toString().matches("game\\.(Pond|Child|.*Loops)"));
        assertThat(plumbing)
                .containsExactlyInAnyOrder(
                        // Worlds and loops in libraries link to these.
                        "BodyColumns.TYPE",
                        "BodyColumns.stamp",
                        "SleepingColumns.TYPE",
                        "SleepingColumns.stamp",
                        "FishTable.TYPE",
                        "FishTable.stamp",
                        "EscapedTable.TYPE",
                        "EscapedTable.stamp",
                        "SwimmerQuery.TYPE",
                        "SwimmerQuery.stamp",
                        "BoundsMut.TYPE",
                        "BoundsMut.stamp",
                        "BoundsMut.of",
                        // Only as overrides can the JIT bind these to a caller, and keep the record off the heap.
                        "FishTable.read",
                        "SwimmerQuery.read");
    }
}
