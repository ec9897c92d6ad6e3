package dev.colonnade.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.colonnade.ColonnadeException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The first release wrote its files with Jackson, so Jackson's spelling is the reference. */
class JsonOutputTest {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Object> values = new ArrayList<>();

    private void assertSpelledAsJacksonDoes() throws IOException {
        ByteArrayOutputStream ours = new ByteArrayOutputStream();
        ByteArrayOutputStream theirs = new ByteArrayOutputStream();
        JsonOutput out = new JsonOutput(ours, 0);
        try (JsonGenerator reference = JACKSON.createGenerator(theirs).setRootValueSeparator(null)) {
            for (Object value : values) {
                out.value(value);
                out.endLine();
                reference.writeObject(value);
                reference.writeRaw('\n');
            }
        }
        out.flush();
        List<String> spelled = ours.toString(UTF_8).lines().toList();
        List<String> expected = theirs.toString(UTF_8).lines().toList();
        assertThat(spelled).hasSameSizeAs(values);
        for (int i = 0; i < values.size(); i++) {
            assertThat(spelled.get(i)).isEqualTo(expected.get(i));
        }
    }

    @Test
    void floats() throws IOException {
        for (int exponent = 0; exponent < 256; exponent++) {
            for (int step = -20; step <= 20; step++) {
                values.add(Float.intBitsToFloat((exponent << 23) + step));
            }
        }
        for (int i = 0; i < 30_000; i++) {
            values.add(Float.intBitsToFloat(random.nextInt()));
            values.add(Float.parseFloat(random.nextInt(-1000, 1000) + "e" + random.nextInt(-12, 12)));
            values.add(random.nextInt(1 << 24) / (float) (1 << random.nextInt(30)));
        }
        values.add(-0.0f);

        assertSpelledAsJacksonDoes();
    }

    @Test
    void doubles() throws IOException {
        for (long exponent = 0; exponent < 2048; exponent++) {
            for (int step = -5; step <= 5; step++) {
                values.add(Double.longBitsToDouble((exponent << 52) + step));
            }
        }
        for (int i = 0; i < 20_000; i++) {
            values.add(Double.longBitsToDouble(random.nextLong()));
            values.add(Double.parseDouble(random.nextInt(-1000, 1000) + "e" + random.nextInt(-30, 30)));
            values.add((double) (random.nextLong() >> random.nextInt(64)) / (1 << random.nextInt(30)));
        }
        values.add(-0.0);

        assertSpelledAsJacksonDoes();
    }

    @Test
    void wholeNumbersAndBooleans() throws IOException {
        values.addAll(List.of(Long.MIN_VALUE, Long.MAX_VALUE, true, false));
        for (long ten = 1; ten <= Long.MAX_VALUE / 10; ten *= 10) {
            values.addAll(List.of(ten - 1, ten, ten + 1, 1 - ten, -ten, -ten - 1));
        }
        for (int i = 0; i < 20_000; i++) {
            values.add(random.nextLong() >> random.nextInt(64));
        }

        assertSpelledAsJacksonDoes();
    }

    @Test
    void everyCharacterInShortAndLongStrings() throws IOException {
        StringBuilder all = new StringBuilder();
        for (int letter = 0; letter <= Character.MAX_VALUE; letter++) {
            all.append((char) letter);
        }
        values.addAll(List.of("", all.toString(), "a pair: \uD83D\uDE00"));
        for (int from = 0; from < all.length(); from += 16) {
            values.add(all.substring(from, from + 16));
        }

        assertSpelledAsJacksonDoes();
    }

    @Test
    void aSpanOfAnyLengthMayMeetTheEndOfTheBuffer() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonOutput out = new JsonOutput(bytes, 0);
        StringBuilder expected = new StringBuilder();
        out.beginObject();
        for (int i = 0; i < 3000; i++) {
            String key = "é".repeat(i == 7 ? 10_000 : random.nextInt(24));
            Span.Builder text = new Span.Builder();
            text.beginObject();
            text.key(key);
            out.key(new JsonOutput.Key(key));
            out.span(text.cut());
            out.entity(i + 1);
            text.endObject();
            out.span(text.cut());
            expected.append(i == 0 ? "{" : ", ").append("\"%s\": {\"%s\": \"%dv0\"}".formatted(key, key, i + 1));
        }
        out.flush();

        assertThat(bytes.toString(UTF_8)).isEqualTo(expected.toString());
    }

    @Test
    void whatCouldNotBeReadIsRefused() throws IOException {
        JsonOutput out = new JsonOutput(OutputStream.nullOutputStream(), 0);
        for (int i = 0; i < JsonInput.MAX_NESTING; i++) {
            out.beginArray();
        }

        assertThatThrownBy(out::beginArray)
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("128");
        assertThatThrownBy(() -> out.string("x".repeat(Plain.MAX_STRING + 1)))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("16000000");
    }
}
