package dev.colonnade.worlds.sparse;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Look;
import dev.colonnade.worlds.sparse.Forest.Wet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Views that show or filter on a sparse component, as records, cursors and columns. */
class SparseQueryTest {
    private static final int TREES = 200;
    private static final IntPredicate BURNS = x -> x < 3 || (x >= 60 && x < 131) || x == 199;

    private final ForestWorld world = ForestWorld.builder().build();
    private final List<Entity> trees = Forest.plant(world, TREES);

    @BeforeEach
    void setFire() {
        Forest.give(world, trees, BURNS, Burning::new);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aQueryHoldsTheMatchingRowsInOrder() {
        BlazeQuery blazes = world.blazeQuery();
        List<Integer> burning = Forest.places(TREES, BURNS);

        assertThat(blazes).extracting(blaze -> blaze.burning().seconds()).isEqualTo(burning);
        assertThat(IntStream.range(0, blazes.size())
                        .map(i -> blazes.row(i).place().x()))
                .isEqualTo(burning);
        assertThat(blazes.entities()).isEqualTo(burning.stream().map(trees::get).toList());
        assertThat(trees).filteredOn(blazes::contains).isEqualTo(blazes.entities());
    }

    @Test
    void aQueryFollowsLaterChanges() {
        BlazeQuery blazes = world.blazeQuery();
        assertThat(blazes.tableCount()).isEqualTo(3);

        trees.subList(0, 199).forEach(tree -> world.entity(tree).removeBurning());
        world.update();

        assertThat(blazes.tableCount()).isEqualTo(1);
        assertThat(blazes.single().entity()).isEqualTo(trees.get(199));
    }

    @Test
    void anOptionalPartIsThereRowByRow() {
        Forest.give(world, trees, x -> x % 2 == 0, x -> new Wet());
        LookCursor cursor = world.lookQuery().cursor();

        assertThat(world.lookQuery()).hasSize(TREES);
        for (Look look : world.lookQuery()) {
            int x = look.place().x();
            assertThat(look.burning()).isEqualTo(BURNS.test(x) ? Optional.of(new Burning(x)) : Optional.empty());
            assertThat(look.wet().isPresent()).isEqualTo(x % 2 == 0);
            assertThat(cursor.next()).isTrue();
            assertThat(cursor.hasBurning()).isEqualTo(BURNS.test(x));
            assertThat(cursor.hasWet()).isEqualTo(x % 2 == 0);
        }
    }

    @Test
    void aCursorRefusesAnOptionalPartThatItsRowLacks() {
        LookCursor cursor = world.lookQuery().cursor();

        assertThat(cursor.moveTo(trees.get(2))).isTrue();
        assertThat(cursor.burning().seconds()).isEqualTo(2);
        assertThat(cursor.moveTo(trees.get(3))).isTrue();
        assertThatThrownBy(cursor::burning).isInstanceOf(MissingComponentException.class);
    }

    @Test
    void columnsComeInRunsOfMatchingRows() {
        BlazeQuery blazes = world.blazeQuery();

        assertThat(IntStream.range(0, blazes.tableCount()).mapToObj(blazes::rows))
                .extracting(rows -> rows.from() + "-" + rows.to())
                .containsExactly("0-3", "60-131", "199-200");
        assertThat(blazes.burning(1).seconds()[130]).isEqualTo(130);
        assertThat(blazes.rows(1).entity(60)).isEqualTo(trees.get(60));
    }

    @Test
    void aRunEndsWhereAnOptionalPartComesOrGoes() {
        LookQuery looks = world.lookQuery();

        assertThat(IntStream.range(0, looks.tableCount())
                        .mapToObj(run -> looks.rows(run).to() + " " + (looks.burning(run) != null)))
                .containsExactly("3 true", "60 false", "131 true", "199 false", "200 true");
    }

    @Test
    void aCursorSortsAndJumpsAmongMatchingRowsOnly() {
        BlazeCursor cursor =
                world.blazeQuery().cursor().sortByInt(row -> -row.burning().seconds());
        List<Integer> seen = new ArrayList<>();
        while (cursor.next()) {
            seen.add(0, cursor.place().x());
        }

        assertThat(seen).isEqualTo(Forest.places(TREES, BURNS));
        assertThat(cursor.moveTo(trees.get(3))).isFalse();
    }

    @Test
    void aWalkOutlivesSpawnsThatDoNotMatch() {
        BlazeCursor cursor = world.blazeQuery().cursor();
        List<Integer> seen = new ArrayList<>();
        while (cursor.next()) {
            world.spawnTree(20, Forest::tree);
            seen.add(cursor.burning().seconds());
        }

        assertThat(seen).isEqualTo(Forest.places(TREES, BURNS));
    }

    @Test
    void aWalkEndsWhenAMatchingRowComes() {
        DryCursor cursor = world.dryQuery().cursor();
        cursor.next();

        world.spawn(Forest.tree(0));

        assertRefused(cursor::next, "entered or left the query");
    }

    @Test
    void aWalkEndsWhenASparseComponentComesInItsTable() {
        BlazeCursor cursor = world.blazeQuery().cursor();
        cursor.next();

        Forest.give(world, trees, x -> x == 5, Burning::new);

        assertRefused(cursor::next, "entered or left the query");
    }
}
