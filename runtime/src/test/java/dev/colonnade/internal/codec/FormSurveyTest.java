package dev.colonnade.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Codec;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import java.time.DayOfWeek;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The types here are spelled as the first release's processor spells them, with no definitions. */
class FormSurveyTest {
    private static final ValueType DAY = ValueType.ofEnum(DayOfWeek.class, DayOfWeek.values());

    private final SaveSettings settings = new SaveSettings();

    private FormSurvey survey(ValueType... types) {
        FieldType[] fields = IntStream.range(0, types.length)
                .mapToObj(i -> FieldType.of("field" + i, "", types[i]))
                .toArray(FieldType[]::new);
        RecordType<Object> record = new RecordType<>("Old", Object.class, fields) {
            @Override
            protected RecordColumns<Object> newColumns() {
                throw new UnsupportedOperationException();
            }
        };
        return new FormSurvey(List.of(record), settings);
    }

    @Test
    void aReleasedJarGainsTheJdksTypesAndArraysOfThem() {
        FormSurvey survey =
                survey(ValueType.of(int[][].class), ValueType.of(EnumMap.class, DAY, ValueType.of(UUID[].class)));

        assertThatCode(survey::requireCodecs).doesNotThrowAnyException();
        assertThat(survey.format()).isEqualTo(2);
    }

    @Test
    void itsArrayOfAnEnumNeedsACodecButTheEnumDoesNot() {
        assertThatThrownBy(survey(ValueType.of(DayOfWeek[].class), DAY)::requireCodecs)
                .hasMessageEndingWith("is needed by Old.field0");
    }

    @Test
    void whatTheReleaseCouldSaveStaysInFormatOne() {
        settings.addCodec(UUID.class, Codec.ofString(UUID::toString, UUID::fromString));

        assertThat(survey(ValueType.of(Map.class, DAY, ValueType.of(List.class, ValueType.of(UUID.class))))
                        .format())
                .isEqualTo(1);
    }
}
