package dev.colonnade.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.EntityHandle;
import dev.colonnade.Systems;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Misuses of the seams that the compiler cannot see. */
class SeamsTest {
    private final WorldType type = new WorldType();
    private final SaveSettings settings = new SaveSettings();
    private final DataReader data = new DataReader(type, settings, 0);

    @Test
    void aRowListenerCannotJoinAWorldThatIsMade() {
        WorldBuilder builder = new WorldBuilder() {
            @Override
            protected void describe(WorldType empty) {}
        };
        try (BaseWorld world = new BaseWorld(builder) {
            @Override
            public Systems<BaseWorld> systems() {
                throw new UnsupportedOperationException();
            }

            @Override
            public EntityHandle entity(Entity entity) {
                throw new UnsupportedOperationException();
            }
        }) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Indexes.following(world.store, List.of()))
                    .withMessageContaining("already made");
        }
    }

    @Test
    void twoPartsCannotWriteOneKey() {
        SaveOutput save = new SaveOutput(type, settings, () -> {});

        assertSecondClaimFails(() -> save.member("key", 1));
    }

    @Test
    void twoPartsCannotReadOneKey() throws IOException {
        JsonInput in = JsonInput.of("The save", new ByteArrayInputStream("{}".getBytes(UTF_8)));
        SaveInput save = new SaveInput(in, data, List.of());

        assertSecondClaimFails(() -> save.each("key", element -> {}));
        assertSecondClaimFails(() -> save.atEnd("key", root -> {}));
        assertSecondClaimFails(() -> save.perSystem("key", (system, entry) -> {}));
        assertSecondClaimFails(() -> save.calls("key", count -> {}));
    }

    @Test
    void twoPartsCannotReplayOneKey() {
        LogInput log = new LogInput(data, new Clock());

        assertSecondClaimFails(() -> log.on("key", value -> {}));
        assertSecondClaimFails(() -> log.onRecord("key", record -> {}));
    }

    private static void assertSecondClaimFails(Runnable claim) {
        claim.run();
        assertThatIllegalStateException().isThrownBy(claim::run).withMessage("Two parts claim the key key");
    }
}
