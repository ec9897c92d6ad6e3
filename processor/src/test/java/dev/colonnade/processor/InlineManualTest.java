package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class InlineManualTest {
    @Test
    void theManualShowsTheLoopThatItsProgramGets() {
        List<String> blocks = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Program.read(Path.of("../docs/inline.md")))
                .results()
                .map(block -> block.group(1))
                .toList();

        Outcome outcome = Build.javac()
                .options("-Xlint:all", "-Xdoclint:all,-missing", "-Werror")
                .compile(new Program(Map.of("Main.java", blocks.get(0))))
                .assertClean();

        assertThat(outcome.generated().get("MainLoops.java"))
                .contains(blocks.get(1).indent(12));
    }
}
