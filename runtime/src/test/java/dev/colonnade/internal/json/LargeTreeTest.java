package dev.colonnade.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.SavedValue;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A tree whose arrays stay text behaves as any other. */
class LargeTreeTest {
    private static final int ROWS = 20_000;

    private static String text(String last) {
        return IntStream.range(0, ROWS)
                .mapToObj(i -> "{\"n\": " + i + ", \"tags\": [\"é\\ud800\", {\"x\": 1.50}]},\n")
                .collect(Collectors.joining("", "{\"rows\": [\n", last + "]}"));
    }

    private final SavedNode rows = JsonInput.parse("The text", text("null")).get("rows");

    @Test
    void everyElementHasItsValueAndItsPlace() {
        assertThat(rows.items()).hasSize(ROWS + 1);
        for (int i = ROWS - 1; i >= 0; i--) {
            SavedNode row = rows.items().get(i);
            assertThat(row.get("n").asInt()).isEqualTo(i);
            assertThat(row.get("tags")).hasToString("[é\ud800, {x=1.50}]");
            assertThat(row.line()).isEqualTo(i + 2);
        }
        assertThatThrownBy(() ->
                        rows.items().get(15_000).get("tags").items().get(1).asInt())
                .hasMessageContaining("line 15002, at $.rows[15000].tags[1]");
        assertThatThrownBy(() -> rows.items().get(ROWS + 1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void editsOutlastACollection() {
        List<SavedValue> all = rows.asList();
        all.get(6_000).put("n", -1);
        all.get(9_000).rename("n", "m");
        all.get(12_000).get("tags").asList().get(1).remove("x");
        SavedValue held = all.get(15_000);

        System.gc();
        all.get(15_000).put("n", -2);

        assertThat(all.get(6_000).get("n").asInt()).isEqualTo(-1);
        assertThat(all.get(9_000).keys()).containsExactly("tags", "m");
        assertThat(all.get(12_000).get("tags").asList().get(1).keys()).isEmpty();
        assertThat(held.get("n").asInt()).isEqualTo(-2);
    }

    @Test
    void aRepeatedKeyIsFoundAtOnce() {
        assertThatThrownBy(() -> JsonInput.parse("The text", text("{\"n\": 1, \"n\": 2}")))
                .hasMessageContainingAll("line 20002", "Duplicate field 'n'");
    }
}
