package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON a value at a time, and places what is wrong with it.
 *
 * <p>A scalar as a save spells it is converted from the text's own characters. Any other spelling, and any error, is
 * left to a {@link SavedNode}, so that a file and a tree give the same results.
 */
public final class JsonInput implements JsonCursor {
    static final int MAX_NESTING = 128;

    public final Origin origin;
    private final Reader text;

    /** Where the text stood in its file, if it is a value that was held. */
    private final @Nullable SavedNode base;

    /** The arrays and objects that are open, after one that stands for the file. */
    private final @Nullable Level[] levels = new Level[MAX_NESTING + 2];

    private Tokens tokens;
    private int token;
    private int depth;
    private boolean cut;

    private JsonInput(Origin origin, Reader text, @Nullable SavedNode base) {
        this.origin = origin;
        this.text = text;
        this.base = base;
        tokens = new QuickTokens(text, base == null ? 1 : base.line);
        levels[0] = new Level();
    }

    public static JsonInput of(String name, InputStream in) throws IOException {
        return new JsonInput(new Origin(name), new TextSource(in), null);
    }

    /** Reads a text that is one value. */
    public static SavedNode parse(String name, String json) {
        String text = json.startsWith("\uFEFF") ? json.substring(1) : json;
        JsonInput input = new JsonInput(new Origin(name), new StringReader(text), null);
        input.requireValue();
        SavedNode value = input.tree();
        input.requireEnd();
        return value;
    }

    /** Returns whether the last error was that the text ended too soon. */
    public boolean isCut() {
        return cut;
    }

    /** Moves to the next value at the top level, if there is one. */
    public boolean nextValue() {
        try {
            int found = tokens.nextValue();
            return arrive(found == QuickTokens.STOPPED ? handOver().nextValue() : found) != Tokens.END_OF_TEXT;
        } catch (IOException e) {
            throw fault(e);
        }
    }

    public void requireValue() {
        if (!nextValue()) {
            throw origin.fault(tokens.line(), "$", "The file is empty.", null);
        }
    }

    public void requireEnd() {
        if (nextValue()) {
            throw origin.fault(tokens.line(), "$", "There is more after the end of the data.", null);
        }
    }

    @Override
    public SavedNode.Kind kind() {
        return switch (token) {
            case Tokens.OBJECT, Tokens.END_OF_OBJECT -> SavedNode.Kind.OBJECT;
            case Tokens.ARRAY, Tokens.END_OF_ARRAY -> SavedNode.Kind.ARRAY;
            case Tokens.STRING -> SavedNode.Kind.STRING;
            case Tokens.TRUE, Tokens.FALSE -> SavedNode.Kind.BOOLEAN;
            case Tokens.NUMBER -> SavedNode.Kind.NUMBER;
            default -> SavedNode.Kind.NULL;
        };
    }

    @Override
    public void beginObject() {
        if (token != Tokens.OBJECT) {
            throw expected("an object");
        }
    }

    @Override
    public void beginMap() {
        beginObject();
        levelAt(depth).refusesRepeats = false;
    }

    @Override
    public @Nullable String nextKey(@Nullable String likely) {
        Level object = levelAt(depth);
        int found;
        try {
            found = tokens.nextMember(object, likely);
            found = found == QuickTokens.STOPPED ? handOver().nextMember(object, likely) : found;
        } catch (IOException e) {
            throw fault(e);
        }
        if (arrive(found) == Tokens.END_OF_OBJECT) {
            return null;
        } else if (object.repeatsKey()) {
            throw fault("This is not valid JSON: Duplicate field '" + object.key + "'.");
        }
        return object.key;
    }

    @Override
    public void beginArray() {
        if (token != Tokens.ARRAY) {
            throw expected("an array");
        }
    }

    @Override
    public boolean nextItem() {
        levelAt(depth).position++;
        try {
            int found = tokens.nextItem();
            return arrive(found == QuickTokens.STOPPED ? handOver().nextItem() : found) != Tokens.END_OF_ARRAY;
        } catch (IOException e) {
            throw fault(e);
        }
    }

    @Override
    public void skip() {
        skip(true);
    }

    /** As {@link #skip}, for a value that will be read later. It keeps no keys to find repeats with. */
    public void pass() {
        skip(false);
    }

    private void skip(boolean refusesRepeats) {
        if (token == Tokens.OBJECT) {
            levelAt(depth).refusesRepeats = refusesRepeats;
            while (nextKey() != null) {
                skip(refusesRepeats);
            }
        } else if (token == Tokens.ARRAY) {
            while (nextItem()) {
                skip(refusesRepeats);
            }
        }
    }

    @Override
    public SavedNode tree() {
        return fill(place());
    }

    @Override
    public JsonCursor hold() {
        SavedNode place = place();
        if (!opens()) {
            return place.cursor();
        }
        try {
            HeldBytes held = new HeldBytes();
            ValueCopier.copy(this, held);
            JsonInput later = new JsonInput(origin, new TextSource(held.drain()), place);
            later.requireValue();
            return later;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads the present value whole, as the child of a node that the caller holds. */
    public SavedNode tree(@Nullable SavedNode parent, @Nullable String key, int position) {
        return fill(open(parent, key, position));
    }

    private SavedNode fill(SavedNode node) {
        if (token == Tokens.OBJECT) {
            for (String name = nextKey(); name != null; name = nextKey()) {
                node.adopt(tree(node, name, 0));
            }
        } else if (token == Tokens.ARRAY) {
            for (int i = 0; nextItem(); i++) {
                node.adopt(tree(node, null, i));
            }
        }
        return node;
    }

    /** Enters an object, and returns it without its content, which the caller goes on to read. */
    public SavedNode openObject(@Nullable SavedNode parent, @Nullable String key) {
        beginObject();
        return open(parent, key, 0);
    }

    private SavedNode open(@Nullable SavedNode parent, @Nullable String key, int position) {
        return new SavedNode(origin, parent, key, position, line(), kind(), text());
    }

    @Override
    public SavedNode place() {
        return nodeIn(outerDepth(), line(), kind(), text());
    }

    /** Makes a node for the present member of a level, and for the levels around it that have none yet. */
    private SavedNode nodeIn(int outerDepth, int line, SavedNode.Kind kind, String scalar) {
        if (outerDepth == 0 && base != null) {
            return base.blank();
        }
        Level outer = levelAt(outerDepth);
        if (outerDepth > 0 && outer.node == null) {
            outer.node = nodeIn(
                    outerDepth - 1, outer.line, outer.isArray ? SavedNode.Kind.ARRAY : SavedNode.Kind.OBJECT, "");
        }
        return new SavedNode(origin, outer.node, outer.key, outer.position, line, kind, scalar);
    }

    @Override
    public int line() {
        return closes() ? levelAt(depth + 1).line : tokens.line();
    }

    @Override
    public int position() {
        int outer = outerDepth();
        while (outer > 0 && !levelAt(outer).isArray) {
            outer--;
        }
        return outer == 0 && base != null ? base.position() : levelAt(outer).position;
    }

    @Override
    public long whole(long least, long most) {
        NumberReader number = tokens.number;
        if (token == Tokens.NUMBER && number.isWhole() && number.whole() >= least && number.whole() <= most) {
            return number.whole();
        }
        return place().whole(least, most);
    }

    @Override
    public boolean asBoolean() {
        return token == Tokens.TRUE || (token != Tokens.FALSE && place().asBoolean());
    }

    @Override
    public float asFloat() {
        float value = token == Tokens.NUMBER ? tokens.number.toFloat() : Float.NaN;
        return !Float.isNaN(value) ? value : isNamedNumber() ? (float) namedNumber() : place().asFloat();
    }

    @Override
    public double asDouble() {
        double value = token == Tokens.NUMBER ? tokens.number.toDouble() : Double.NaN;
        return !Double.isNaN(value) ? value : isNamedNumber() ? namedNumber() : place().asDouble();
    }

    private boolean isNamedNumber() {
        return token == Tokens.STRING && SavedNode.isNamedNumber(text());
    }

    private double namedNumber() {
        char first = text().charAt(0);
        return first == 'N' ? Double.NaN : first == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    @Override
    public char asChar() {
        String letters = token == Tokens.STRING ? text() : "";
        return letters.length() == 1 ? letters.charAt(0) : place().asChar();
    }

    @Override
    public String asString() {
        return token == Tokens.STRING ? text() : place().asString();
    }

    @Override
    public long asId() {
        try {
            long id = token == Tokens.STRING ? tokens.id() : EntityText.UNSURE;
            return id == EntityText.UNSURE ? place().asEntity().id() : origin.resolve(id);
        } catch (IOException e) {
            throw fault(e);
        }
    }

    /** Returns a scalar as the file spells it. */
    String text() {
        try {
            return switch (token) {
                case Tokens.STRING, Tokens.NUMBER -> tokens.text();
                case Tokens.TRUE -> "true";
                case Tokens.FALSE -> "false";
                case Tokens.NULL -> "null";
                default -> "";
            };
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private boolean opens() {
        return token == Tokens.OBJECT || token == Tokens.ARRAY;
    }

    private boolean closes() {
        return token == Tokens.END_OF_OBJECT || token == Tokens.END_OF_ARRAY;
    }

    /** Returns the depth of the level that holds the present value. */
    private int outerDepth() {
        return opens() ? depth - 1 : depth;
    }

    private Level levelAt(int at) {
        return Objects.requireNonNull(levels[at]);
    }

    private int arrive(int found) {
        token = found;
        if (opens()) {
            if (levels[++depth] == null) {
                levels[depth] = new Level();
            }
            levelAt(depth).begin(found == Tokens.ARRAY, tokens.line());
        } else if (closes()) {
            depth--;
        }
        return found;
    }

    private Tokens handOver() throws IOException {
        List<Level> open = new ArrayList<>();
        for (int i = 1; i <= depth; i++) {
            open.add(levelAt(i));
        }
        tokens = new JacksonTokens((QuickTokens) tokens, open);
        return tokens;
    }

    private ColonnadeException fault(IOException cause) {
        JacksonTokens parser = (JacksonTokens) tokens;
        StringBuilder path = new StringBuilder(base == null ? "$" : base.path());
        for (int i = 1; i <= depth; i++) {
            Level level = levelAt(i);
            int position = i == depth && parser.failedBetweenItems ? level.position - 1 : level.position;
            String key = parser.errorKey(i) != null ? parser.errorKey(i) : level.key;
            path.append(level.isArray ? "[" + Math.max(position, 0) + "]" : key == null ? "" : SavedNode.step(key));
        }
        cut = !JacksonTokens.isLimit(cause) && text instanceof TextSource source && source.ended;
        String problem = cut ? "The file is cut off here." : JacksonTokens.describe(cause);
        return origin.fault(parser.errorLine(), path.toString(), problem, cause);
    }
}
