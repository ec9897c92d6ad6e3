package dev.colonnade.processor.inline.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UnitCodecTest {
    /** Each version has a file of its own, so that a new layout cannot be recorded under an old version unnoticed. */
    @Test
    void theRecordedFormChangesOnlyWithItsVersion() throws IOException {
        String layout = UnitCodec.layout();
        String name = "bodies-" + layout.lines().findFirst().orElseThrow() + ".txt";
        Path pinned = Path.of("src/test/resources/layouts", name);
        Path current = Files.writeString(Path.of("target", name), layout);

        assertThat(pinned)
                .withFailMessage("This version is new. Copy %s to %s.", current, pinned)
                .exists();
        assertThat(layout)
                .as("Libraries hold bodies in the pinned form. Raise UnitCodec.VERSION rather than edit %s.", pinned)
                .isEqualToNormalizingNewlines(Files.readString(pinned));
    }
}
