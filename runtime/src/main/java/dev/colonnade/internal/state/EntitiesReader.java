package dev.colonnade.internal.state;

import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.LikelyKey;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Tables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save's entities into tables that are held aside.
 *
 * <p>An entity's table is known only after its last component. A save lists entities table by table, so each is read
 * into the table of the one before it, and moved if that was wrong. A table's length is known only at the end, so its
 * rows lie in pieces, which are never copied to grow.
 */
final class EntitiesReader {
    private static final LikelyKey ID = new LikelyKey("id");
    private static final LikelyKey COMPONENTS = new LikelyKey("components");

    private static final int LEAST_PIECE = 8;
    private static final int MOST_PIECE = 4096;

    private final Catalog catalog;
    private final SaveInput save;
    private final TypeDecoders decoders;
    private final List<List<EntityTable>> tables;
    private final Map<BitSet, List<EntityTable>> byComponents = new HashMap<>();

    /** A row for each component that the guess lacks. */
    private final @Nullable Columns<?>[] spare;

    private final BitSet components = new BitSet();

    /** Its sparse components, which wait in {@link #spare} and play no part in choosing its table. */
    private final BitSet sparse = new BitSet();

    private @Nullable EntityTable last;

    /** The key that an entity last had after its components. */
    private @Nullable LikelyKey otherKey;

    /** How many of the tables no archetype declares. */
    private int undeclared;

    /** Makes a reader that adds the pieces of each table to a list. */
    EntitiesReader(Catalog catalog, SaveInput save, List<List<EntityTable>> tables) {
        this.catalog = catalog;
        this.save = save;
        this.tables = tables;
        decoders = save.data().components();
        spare = new Columns<?>[catalog.components().size()];
    }

    void entity(JsonCursor in) {
        long id = 0;
        EntityTable piece = null;
        in.beginObject();
        for (String key = in.nextKey(ID); key != null; key = in.nextKey(piece == null ? COMPONENTS : otherKey)) {
            if (key.equals("id")) {
                id = save.ids().live(in);
            } else if (key.equals("components")) {
                piece = components(save.data().componentsAt(in));
            } else {
                save.readEntityKey(key, in);
                if (otherKey == null || !otherKey.name.equals(key)) {
                    otherKey = new LikelyKey(key);
                }
            }
        }
        if (id == 0 || piece == null) {
            throw in.place().lacks(id == 0 ? "id" : "components");
        }
        save.endEntity(piece, piece.size());
        piece.appendDetached(id);
        last = piece;
    }

    /** Returns the piece in which the row after the last now holds the components. */
    private EntityTable components(JsonCursor in) {
        EntityTable guess = last != null && last.hasRoom() ? last : null;
        int row = guess == null ? 0 : guess.size();
        int fitting = 0;
        int count = 0;
        components.clear();
        sparse.clear();
        decoders.begin(in);
        for (int component = decoders.next(in); component >= 0; component = decoders.next(in)) {
            if (catalog.isSparse(component)) {
                decoders.read(component, in, spare(component), 0);
                sparse.set(component);
                continue;
            }
            Columns<?> fit = guess == null ? null : guess.findColumns(component);
            decoders.read(component, in, fit == null ? spare(component) : fit, fit == null ? 0 : row);
            components.set(component);
            fitting += fit == null ? 0 : 1;
            count++;
        }
        EntityTable piece =
                guess != null && fitting == count && count == guess.componentIndexes().length ? guess : move(guess, in);
        for (int component = sparse.nextSetBit(0); component >= 0; component = sparse.nextSetBit(component + 1)) {
            piece.write(piece.size(), component, spare(component), 0);
            spare(component).release(0, 1);
        }
        return piece;
    }

    private EntityTable move(@Nullable EntityTable guess, JsonCursor in) {
        EntityTable piece = pieceWithRoom(in);
        for (int component : piece.componentIndexes()) {
            Columns<?> fit = guess == null ? null : guess.findColumns(component);
            Columns<?> source = fit == null ? spare(component) : fit;
            int row = guess == null || fit == null ? 0 : guess.size();
            source.copyTo(row, piece.columnsOf(component), piece.size(), 1);
            source.release(row, row + 1);
        }
        return piece;
    }

    private Columns<?> spare(int component) {
        Columns<?> columns = spare[component];
        if (columns == null) {
            columns = new Columns<>(catalog.components().get(component), 1);
            spare[component] = columns;
        }
        return columns;
    }

    private EntityTable pieceWithRoom(JsonCursor in) {
        List<EntityTable> pieces = byComponents.get(components);
        if (pieces == null) {
            undeclared += catalog.archetypes().all().contains(components) ? 0 : 1;
            if (undeclared + catalog.archetypes().size() > EntityIndex.MAX_TABLE) {
                throw in.fault("A world holds at most " + EntityIndex.MAX_TABLE + " combinations of components.");
            }
            pieces = new ArrayList<>();
            byComponents.put((BitSet) components.clone(), pieces);
            tables.add(pieces);
        }
        EntityTable newest = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (newest != null && newest.hasRoom()) {
            return newest;
        }
        EntityTable piece = catalog.detachedTable(Tables.indexesOf(components));
        piece.makeBulkRoom(newest == null ? LEAST_PIECE : Math.min(2 * newest.size(), MOST_PIECE));
        pieces.add(piece);
        return piece;
    }
}
