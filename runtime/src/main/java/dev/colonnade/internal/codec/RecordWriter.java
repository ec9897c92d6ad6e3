package dev.colonnade.internal.codec;

import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes rows straight from their columns, each as an object on one line. All but the cells is spelled once. */
public final class RecordWriter {
    private final SaveSettings settings;
    private final Cell[] cells;
    private final Span end;

    private RecordWriter(SaveSettings settings, List<Cell> cells, Span end) {
        this.settings = settings;
        this.cells = cells.toArray(new Cell[0]);
        this.end = end;
    }

    /** Returns a writer of {@code {"x": 1}}. */
    static RecordWriter of(Columns<?> columns, SaveSettings settings) {
        Span.Builder text = new Span.Builder();
        List<Cell> cells = new ArrayList<>();
        record(FieldTree.of(columns.type()), columns, text, cells);
        return new RecordWriter(settings, cells, text.cut());
    }

    /** Returns a writer of {@code {"Position": {"x": 1}, "Frozen": {}}}. */
    static RecordWriter named(List<Columns<?>> records, SaveSettings settings) {
        Span.Builder text = new Span.Builder();
        List<Cell> cells = new ArrayList<>();
        text.beginObject();
        for (Columns<?> columns : records) {
            text.key(columns.type().name());
            record(FieldTree.of(columns.type()), columns, text, cells);
        }
        text.endObject();
        return new RecordWriter(settings, cells, text.cut());
    }

    private static void record(FieldTree record, Columns<?> columns, Span.Builder text, List<Cell> cells) {
        text.beginObject();
        for (FieldTree field : record.children) {
            if (!field.saved) {
                continue;
            }
            text.key(field.name);
            if (field.column < 0) {
                record(field, columns, text, cells);
            } else {
                cells.add(new Cell(text.cut(), columns, field.column));
            }
        }
        text.endObject();
    }

    /** Writes a row as the value of the key that was just written. */
    public void write(int row, JsonOutput out) throws IOException {
        for (Cell cell : cells) {
            out.span(cell.before);
            Object array = cell.columns.array(cell.field);
            switch (cell.kind) {
                case BOOLEAN -> out.bool(((boolean[]) array)[row]);
                case BYTE -> out.whole(((byte[]) array)[row]);
                case SHORT -> out.whole(((short[]) array)[row]);
                case CHAR -> out.character(((char[]) array)[row]);
                case INT -> out.whole(((int[]) array)[row]);
                case LONG -> out.whole(((long[]) array)[row]);
                case FLOAT -> out.real(((float[]) array)[row]);
                case DOUBLE -> out.real(((double[]) array)[row]);
                case ENTITY -> out.entity(((long[]) array)[row]);
                case OBJECT -> object(cell, ((Object[]) array)[row], out);
            }
        }
        out.span(end);
    }

    private void object(Cell cell, @Nullable Object value, JsonOutput out) throws IOException {
        try {
            if (cell.objects == null) {
                cell.objects = ObjectCells.writer(cell.columns.type(), cell.field, settings);
            }
            cell.objects.write(value, out);
        } catch (RuntimeException e) {
            throw ValueEncoder.refusal(cell.columns.type(), cell.field, e);
        }
    }

    private static final class Cell {
        final Span before;
        final Columns<?> columns;
        final int field;
        final FieldKind kind;
        ObjectCells.@Nullable Writer objects;

        Cell(Span before, Columns<?> columns, int field) {
            this.before = before;
            this.columns = columns;
            this.field = field;
            kind = columns.type().field(field).kind();
        }
    }
}
