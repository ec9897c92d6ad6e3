package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The fixture uses every released feature. Its lowest layer alone does not, which shows that each test can fail. */
class FixtureTest {
    private static final FixtureGaps WHOLE = new FixtureGaps(Layer.PROGRAM);
    private static final FixtureGaps PART = new FixtureGaps(Layer.DATA);

    /** The public members of {@code internal} that no writer of the processor names, by how their names start. */
    private static final List<String> NEVER_GENERATED = List.of(
            "Clock.at(",
            "FieldKind.OBJECT:",
            "FieldKind.valueOf(",
            "FieldKind.values(",
            "NamedType.name(",
            "RowRng.emptyRange(",
            "Table.columns(I)",
            "Tuning.");

    private static final String FORMAT_KEYS = """
            add by call calls changed checksum child clock colonnade components create despawn disable disabled dt elapsed
            enable end entities events format freeIds hierarchy id inputs lifecycle load lost nextIndex parent pending read
            reason records remove resources retiredIndexes run seed seen send set settle spawn systems tick update version
            watches write""";

    @Test
    void itUsesEveryPublicTypeAndAnnotation() {
        assertThat(WHOLE.types()).isEmpty();
        assertThat(PART.types()).contains("dev/colonnade/Spawner", "dev/colonnade/annotation/RunIf");
    }

    @Test
    void itSetsEveryAnnotationElement() {
        assertThat(WHOLE.annotationElements()).isEmpty();
        assertThat(PART.annotationElements()).contains("dev/colonnade/system/System.flush");
    }

    @Test
    void itUsesEveryPublicMethod() {
        assertThat(WHOLE.methods()).isEmpty();
        assertThat(PART.methods()).contains("dev/colonnade/EcsWorld.checksum()J");
    }

    @Test
    void itHasEveryKindOfParameterAndResult() throws ReflectiveOperationException {
        assertThat(WHOLE.roles()).isEmpty();
        assertThat(PART.roles()).contains("SPAWNER", "RETURNS_EVENT");
    }

    @Test
    void itLinksToAllOfInternalThatTheProcessorCanName() {
        assertThat(WHOLE.internalMembers())
                .allMatch(member ->
                        NEVER_GENERATED.stream().anyMatch(prefix -> member.startsWith(Classes.INTERNAL + prefix)));
        assertThat(PART.internalMembers()).contains("dev/colonnade/internal/Lane.parentRow()I");
    }

    @Test
    void itsFilesHoldEveryKeyOfTheFormats() throws IOException {
        Path saves = Run.released().saves();

        assertThat(keysNotIn(Folders.files(saves))).isEmpty();
        assertThat(keysNotIn(List.of(saves.resolve("crate.prefab")))).contains("pending", "inputs");
    }

    private static List<String> keysNotIn(List<Path> files) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            text.append(Files.readString(file));
        }
        return Stream.of(FORMAT_KEYS.split("\\s"))
                .filter(key -> text.indexOf('"' + key + "\":") < 0)
                .toList();
    }
}
