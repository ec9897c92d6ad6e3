package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.explorer.farm.Farm;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding, sorting and paging entities. */
class QueryTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;

    @BeforeEach
    void addOddOnes() {
        game.world
                .entity(game.animals.get(0))
                .add(new Farm.Sick(3))
                .add(new Farm.Odds(Long.MAX_VALUE, (byte) 1, 0.1, 'a', true));
        game.world
                .entity(game.animals.get(1))
                .add(new Farm.Odds(Long.MAX_VALUE - 1, (byte) -1, Double.NaN, ',', false));
        game.world.entity(game.animals.get(2)).add(new Farm.Sick(9)).set(new Farm.Position(0.1f, 20));
        game.sign("Mind the \"goat\", please", game.animals.get(5), game.animals.get(6));
        game.sign(null, Entity.NONE);
        game.world.update();
    }

    @AfterEach
    void close() {
        game.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                   | 1 2 3 4 5 6 7 8 9 10 11 12
            Health.points < 60, !Sick            | 2
            Health.points<=50,Sick,              | 1 3
            ! Health                             | 11 12
            !Sick, Breed.kind == HEN             | 2 4 5
            Sick.since > 3                       | 3
            Health.points > 109.5                | 9 10
            Health.points = 30.5                 | ``
            Health.points != 30.5, Odds          | 1 2
            Odds.big = 9223372036854775807       | 1
            Odds.big < 1e30, Odds.small >= -1e99 | 1 2
            Position.x = 0.1                     | 3
            Odds.exact = NaN                     | 2
            Odds.exact != 0.1                    | 2
            Odds.exact <= 5                      | 1
            Odds.flag = false                    | 2
            Odds.letter = ','                    | 2
            Label.text ~ "\\"GOAT\\", p"         | 11
            Label.text = null                    | 12
            Label.text != "null"                 | 11 12
            Label.about = Entity(6v0)            | 11
            Label.about = none                   | 12
            Label.readers ~ 7v0                  | 11
            id = 3v0, Sick                       | 3
            id = 2v0, Sick                       | ``
            id = 3v1                             | ``
            id = none                            | ``
            table = Sign, id != 11v0             | 12
            """)
    void aQueryFindsExactlyItsEntities(String query, String indexes) {
        assertThat(String.join(" ", api.get("entities", "q", query).ok().each("rows", "id"))
                        .replace("v0", ""))
                .isEqualTo(indexes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Position, Helth            | Helth        | Did you mean "Health"?
            Health.pints < 3           | Health.pints | Did you mean "Health.points"?
            Health.points < ten        | ten          | takes a number
            Health.points < 1e99999999 | 1e99999999   | takes a number
            Health.points <            | <            | A value must follow
            Health.points              | Health.points | Compare Health.points by one of
            Health < 3                 | Health       | such as Health.points
            Breed.kind = COW           | COW          | one of HEN, GOAT
            Breed.kind > HEN           | >            | one of = !=
            Health.points = null       | null         | not null
            Label.text = "open         | "open        | closing quote
            Health Position            | Position     | Put a comma
            !Health.points < 3         | Health.points | Only a component
            ,Health                    | ,            | A term begins
            id = seven                 | seven        | as in 7v2
            """)
    void aFaultIsShownAtItsPlace(String query, String place, String message) {
        Answer answer = api.get("entities", "q", query);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(query.substring((int) answer.number("from"), (int) answer.number("to")))
                .isEqualTo(place);
        assertThat(answer.text("error")).contains(message);
    }

    @Test
    void completionOffersWhatFitsAtTheCaret() {
        Answer name = api.get("complete", "q", "Sick, heaxx < 3", "at", 9).ok();

        assertThat(name.each("items", "text")).containsExactly("Health", "Health.points");
        assertThat(List.of(name.number("from"), name.number("to"))).containsExactly(6L, 11L);
        assertThat(api.get("complete", "q", "!Hea").each("items", "text")).containsExactly("Health");
        assertThat(api.get("complete", "q", "poi").each("items", "text")).containsExactly("Health.points");
        assertThat(api.get("complete", "q", "Breed.kind ").each("items", "text"))
                .containsExactly("=", "!=");
        assertThat(api.get("complete", "q", "Breed.kind = g").each("items", "text"))
                .containsExactly("GOAT");
    }

    @Test
    void thoseWithoutTheSortedFieldComeLastEitherWay() {
        assertThat(ids("sort", "Odds.big", "limit", 4)).containsExactly("2v0", "1v0", "3v0", "4v0");
        assertThat(ids("sort", "Sick.since", "order", "desc", "limit", 3)).containsExactly("3v0", "1v0", "2v0");
        assertThat(ids("sort", "Label.text", "order", "desc", "limit", 3)).containsExactly("11v0", "12v0", "1v0");
        assertThat(ids("order", "desc", "limit", 2)).containsExactly("12v0", "11v0");
        assertThat(ids("offset", Integer.MAX_VALUE)).isEmpty();
        assertThat(api.get("entities", "columns", "Sick.since,Label.text", "offset", 11)
                        .texts("rows.0.values"))
                .containsExactly("false", null);
    }

    @Test
    void theColumnsBeginWithWhatTheQueryNames() {
        assertThat(api.get("entities", "q", "Sick, Health.points > 0").texts("columns"))
                .startsWith("Sick.since", "Health.points");
    }

    @Test
    void pagesOfAMillionEntitiesAreThoseOfAFullSort() {
        int count = 1_000_000;
        Random random = new Random(1);
        int[] xs = random.ints(count, -5000, 5000).toArray();
        Farm.Label label = new Farm.Label("", game.animals.get(0), List.of());
        game.world.spawnSign(count, i -> new Farm.Sign(new Farm.Position(xs[i], 0), label));
        // By descending x, and then by index.
        long[] sorted = IntStream.range(0, count)
                .mapToLong(i -> (long) -xs[i] << 32 | (i + 13))
                .sorted()
                .toArray();

        for (int offset : new int[] {0, 499_950, count - 30}) {
            Answer page = api.get(
                    "entities",
                    "q",
                    "Label.about = 1v0",
                    "sort",
                    "Position.x",
                    "order",
                    "desc",
                    "offset",
                    offset,
                    "limit",
                    100);
            assertThat(page.number("total")).isEqualTo(count);
            assertThat(page.each("rows", "id"))
                    .isEqualTo(Arrays.stream(sorted)
                            .skip(offset)
                            .limit(100)
                            .mapToObj(key -> (int) key + "v0")
                            .toList());
        }
    }

    private List<String> ids(Object... parameters) {
        return api.get("entities", parameters).ok().each("rows", "id");
    }
}
