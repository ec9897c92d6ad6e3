package dev.colonnade.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonInputTest {
    private static final LikelyKey ID = new LikelyKey("id");

    private static final String SAMPLE = """
            {
              "id": "7v2", "idle": [], "none": {},\r
              "rows": [
                {"x": -1.5E-3, "y": 0, "on": true, "off": false, "gone": null},\r\t[[12, 0.25], "é\\n\\u00e9\\"\\/"],
                {"a\\tb" : {"deep": [1e2, {"id": "none"}]}}
              ]
            }
            """;

    private final SplittableRandom random = new SplittableRandom(1);

    private static JsonInput open(String text, int bytesAtATime) throws IOException {
        JsonInput in = JsonInput.of("The text", new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] target, int from, int most) {
                return super.read(target, from, Math.min(most, bytesAtATime));
            }
        });
        in.requireValue();
        return in;
    }

    /** Lists each value with its place, and returns that or the error. */
    private static String outcome(String text, int bytesAtATime, Function<JsonInput, JsonCursor> route)
            throws IOException {
        StringBuilder found = new StringBuilder();
        try {
            JsonInput in = open(text, bytesAtATime);
            walk(route.apply(in), found);
            in.requireEnd();
            return found.toString();
        } catch (ColonnadeException e) {
            // Jackson's words for a bad token depend on the call that met it and on where its buffer ends.
            return "Refused: " + e.getMessage().replaceFirst("(?s)(not valid JSON).*", "$1");
        }
    }

    private static void walk(JsonCursor in, StringBuilder found) {
        SavedNode.Kind kind = in.kind();
        if (kind == SavedNode.Kind.OBJECT) {
            in.beginObject();
            while (in.nextKey(ID) != null) {
                walk(in, found);
            }
        } else if (kind == SavedNode.Kind.ARRAY) {
            in.beginArray();
            while (in.nextItem()) {
                walk(in, found);
            }
        } else {
            found.append(in.place()).append(' ');
        }
        found.append(kind + " at " + in.path() + " on " + in.line() + "\n");
    }

    @Test
    void theTextATreeAndAHeldCopyGiveTheSameValuesAndPlaces() throws IOException {
        String streamed = outcome(SAMPLE, 1000, in -> in);

        assertThat(streamed)
                .contains("-1.5E-3 NUMBER at $.rows[0].x on 4\n", "é\né\"/ STRING at $.rows[1][1] on 5\n")
                .contains("ARRAY at $.rows on 3\n")
                .isEqualTo(outcome(SAMPLE, 1000, in -> in.tree().cursor()))
                .isEqualTo(outcome(SAMPLE, 1000, JsonInput::hold));
    }

    @Test
    void damagedTextsAreJudgedAsTheirTreesAre() throws IOException {
        List<String> scraps = List.of(
                "",
                "",
                ",",
                ":",
                "\"",
                "\\",
                "{",
                "}",
                "[",
                "]",
                "0",
                "-",
                ".",
                "e",
                "+",
                "u",
                "x",
                " ",
                "\n",
                "\r",
                "\t",
                "\0",
                "/* */",
                "//\n",
                "NaN",
                "\"id\": 1,");
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder(SAMPLE);
            for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
                int at = random.nextInt(2, text.length());
                text.replace(at, at + random.nextInt(2), scraps.get(random.nextInt(scraps.size())));
            }
            text.setLength(round % 10 == 0 ? random.nextInt(2, text.length()) : text.length());
            int bytesAtATime = random.nextBoolean() ? 1000 : random.nextInt(1, 9);

            String expected = outcome(text.toString(), 1000, in -> in.tree().cursor());

            assertThat(outcome(text.toString(), bytesAtATime, in -> in))
                    .as(text.toString())
                    .isEqualTo(expected);
            refused += expected.startsWith("Refused") ? 1 : 0;
        }
        assertThat(refused).isBetween(1000, 4500);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 8191, 70_000, 3_000_000})
    void aStringMayBeLongerThanAnyBuffer(int length) throws IOException {
        JsonInput in = open("{\"a\": [\"" + "猫\\n😀".repeat(length / 5) + "\", 5]}", 5000);

        List<SavedNode> items = in.tree().get("a").items();

        assertThat(items.get(0).asString().equals("猫\n😀".repeat(length / 5))).isTrue();
        assertThat(items.get(1).asInt()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 64, 500})
    void aRepeatedKeyIsFoundAmongFewOrMany(int count) {
        String members =
                IntStream.range(0, count).mapToObj(i -> "\"k" + i + "\": 1, ").collect(Collectors.joining());

        assertThat(JsonInput.parse("The text", "{" + members + "\"k\": 2}").keys())
                .hasSize(count + 1);
        assertThatThrownBy(() -> JsonInput.parse("The text", "{" + members + "\"k" + count / 2 + "\": 2}"))
                .hasMessageContaining("Duplicate field 'k" + count / 2 + "'");
    }

    @Test
    void numbersAreRoundedOnceAsTheJdkRoundsThem() throws IOException {
        List<String> numbers = new ArrayList<>(List.of("0", "-0.0", "1e-400", "0e999999", "1.4E-45", "3.4028235E38"));
        for (int i = 0; i < 10_000; i++) {
            float single = Float.intBitsToFloat(random.nextInt(0x7F000000));
            double wide = single * (1 + random.nextDouble());
            BigDecimal halfWay = new BigDecimal(single + (double) Math.ulp(single) / 2);
            numbers.add(Float.toString(-single));
            numbers.add(Double.toString(wide));
            numbers.add(Double.toString(halfWay.doubleValue()));
            numbers.add(halfWay.toString());
            numbers.add(Long.toString(random.nextLong() >> random.nextInt(64)));
            numbers.add(random.nextLong(Long.MAX_VALUE) + "e-" + random.nextInt(345));
        }
        JsonInput floats = open(numbers.toString(), 5000);
        JsonInput doubles = open(numbers.toString(), 5000);

        for (String number : numbers) {
            assertThat(floats.nextItem() && doubles.nextItem()).isTrue();
            assertThat(Float.valueOf(floats.asFloat())).as(number).isEqualTo(Float.valueOf(number));
            assertThat(Double.valueOf(doubles.asDouble())).as(number).isEqualTo(Double.valueOf(number));
        }
    }

    @Test
    void wholeNumbersAreReadToTheEndsOfALongAndNoFurther() throws IOException {
        List<Long> good = List.of(Long.MIN_VALUE, Long.MIN_VALUE + 1, -1L, Long.MAX_VALUE);
        List<String> bad = List.of("9223372036854775808", "18446744073709551617", "-9223372036854775809", "0.5");
        JsonInput in = open("{\"good\": " + good + ", \"bad\": " + bad + "}", 5000);

        in.nextKey();
        for (int i = 0; in.nextItem(); i++) {
            assertThat(in.asLong()).isEqualTo(good.get(i));
        }
        in.nextKey();
        for (String number : bad) {
            in.nextItem();
            assertThatThrownBy(in::asLong).hasMessageContainingAll("a whole number", number);
        }
    }
}
