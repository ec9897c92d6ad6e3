package dev.colonnade.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.base.ParserBase;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.colonnade.ColonnadeException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON a value at a time, and words what is wrong with it.
 *
 * <p>A scalar as a save spells it is converted from the parser's own characters. Any other spelling, and any error, is
 * left to a {@link SavedNode}, so that a file and a tree give the same results.
 */
public final class JsonInput implements JsonCursor {
    static final int MAX_NESTING = 128;
    private static final int MAX_NUMBER = 1000;

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Plain.MAX_STRING)
                    .maxNameLength(Plain.MAX_STRING)
                    .maxNumberLength(MAX_NUMBER)
                    .build())
            .build();

    public final Origin origin;
    private final Reader text;

    /** As the class that tells a token's line without making an object. */
    private final ParserBase parser;

    private final NumberReader number = new NumberReader();
    private @Nullable RecentStrings strings;

    /** The arrays and objects that are open, after one that stands for the file. */
    private final @Nullable Level[] levels = new Level[MAX_NESTING + 2];

    private int depth;
    private Level level = new Level();
    private JsonToken token = JsonToken.NOT_AVAILABLE;
    private boolean cut;

    /** Where the text stood in its file, if it is a value that was held. */
    private final @Nullable SavedNode base;

    private final int linesBefore;

    private JsonInput(Origin origin, Reader text, @Nullable SavedNode base) throws IOException {
        this.base = base;
        linesBefore = base == null ? 0 : base.line - 1;
        this.origin = origin;
        this.text = text;
        parser = (ParserBase) FACTORY.createParser(text);
        levels[0] = level;
    }

    public static JsonInput of(String name, InputStream in) throws IOException {
        return new JsonInput(new Origin(name), new TextSource(in), null);
    }

    /** Reads a text that is one value. */
    public static SavedNode parse(String name, String json) {
        try {
            String text = json.startsWith("\uFEFF") ? json.substring(1) : json;
            JsonInput input = new JsonInput(new Origin(name), new StringReader(text), null);
            input.requireValue();
            SavedNode value = input.tree();
            input.requireEnd();
            return value;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns whether the last error was that the text ended too soon. */
    public boolean isCut() {
        return cut;
    }

    /** Moves to the next value at the top level, if there is one. */
    public boolean nextValue() {
        return next() != JsonToken.NOT_AVAILABLE;
    }

    public void requireValue() {
        if (!nextValue()) {
            throw origin.fault(tokenLine(), "$", "The file is empty.", null);
        }
    }

    public void requireEnd() {
        if (nextValue()) {
            throw origin.fault(tokenLine(), "$", "There is more after the end of the data.", null);
        }
    }

    @Override
    public SavedNode.Kind kind() {
        return switch (token) {
            case START_OBJECT, END_OBJECT -> SavedNode.Kind.OBJECT;
            case START_ARRAY, END_ARRAY -> SavedNode.Kind.ARRAY;
            case VALUE_STRING -> SavedNode.Kind.STRING;
            case VALUE_TRUE, VALUE_FALSE -> SavedNode.Kind.BOOLEAN;
            case VALUE_NULL -> SavedNode.Kind.NULL;
            default -> SavedNode.Kind.NUMBER;
        };
    }

    @Override
    public void beginObject() {
        if (token != JsonToken.START_OBJECT) {
            throw expected("an object");
        }
    }

    @Override
    public void beginMap() {
        beginObject();
        level.refusesRepeats = false;
    }

    @Override
    public @Nullable String nextKey() {
        String key;
        try {
            key = parser.nextFieldName();
        } catch (IOException e) {
            throw fault(e);
        }
        if (key == null) {
            token = JsonToken.END_OBJECT;
            level = levelAt(--depth);
        } else if (level.enter(key)) {
            next();
        } else {
            throw repeated(key);
        }
        return key;
    }

    /** Jackson could find these, but makes a set for each object of three keys. */
    private ColonnadeException repeated(String key) {
        return origin.fault(
                linesBefore + parser.currentTokenLocation().getLineNr(),
                path(parser.getParsingContext()),
                "This is not valid JSON: Duplicate field '" + key + "'.",
                null);
    }

    @Override
    public void beginArray() {
        if (token != JsonToken.START_ARRAY) {
            throw expected("an array");
        }
    }

    @Override
    public boolean nextItem() {
        level.position++;
        if (next() != JsonToken.END_ARRAY) {
            return true;
        }
        level = levelAt(--depth);
        return false;
    }

    @Override
    public void skip() {
        if (token == JsonToken.START_OBJECT) {
            while (nextKey() != null) {
                skip();
            }
        } else if (token == JsonToken.START_ARRAY) {
            while (nextItem()) {
                skip();
            }
        }
    }

    /** As {@link #skip}, for a value that will be read later. It keeps no keys to find repeats with. */
    public void pass() {
        if (token.isStructStart()) {
            try {
                token = parser.skipChildren().currentToken();
            } catch (IOException e) {
                throw fault(e);
            }
            level = levelAt(--depth);
        }
    }

    @Override
    public SavedNode tree() {
        return fill(place());
    }

    @Override
    public JsonCursor hold() {
        SavedNode place = place();
        if (!token.isStructStart()) {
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
        if (token == JsonToken.START_OBJECT) {
            for (String name = nextKey(); name != null; name = nextKey()) {
                node.adopt(tree(node, name, 0));
            }
        } else if (token == JsonToken.START_ARRAY) {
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
        return token.isStructEnd() ? levelAt(depth + 1).line : tokenLine();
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
        if (scanNumber() && number.isWhole() && number.whole() >= least && number.whole() <= most) {
            return number.whole();
        }
        return place().whole(least, most);
    }

    @Override
    public boolean asBoolean() {
        return token.isBoolean() ? token == JsonToken.VALUE_TRUE : place().asBoolean();
    }

    @Override
    public float asFloat() {
        float value = scanNumber() ? number.toFloat() : Float.NaN;
        return !Float.isNaN(value) ? value : isNamedNumber() ? (float) namedNumber() : place().asFloat();
    }

    @Override
    public double asDouble() {
        double value = scanNumber() ? number.toDouble() : Double.NaN;
        return !Double.isNaN(value) ? value : isNamedNumber() ? namedNumber() : place().asDouble();
    }

    private boolean isNamedNumber() {
        return token == JsonToken.VALUE_STRING && SavedNode.isNamedNumber(text());
    }

    private double namedNumber() {
        char first = text().charAt(0);
        return first == 'N' ? Double.NaN : first == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    @Override
    public char asChar() {
        String letters = token == JsonToken.VALUE_STRING ? text() : "";
        return letters.length() == 1 ? letters.charAt(0) : place().asChar();
    }

    @Override
    public String asString() {
        return token == JsonToken.VALUE_STRING ? text() : place().asString();
    }

    @Override
    public long asId() {
        long id = EntityText.UNSURE;
        try {
            if (token == JsonToken.VALUE_STRING) {
                char[] letters = parser.getTextCharacters();
                int from = parser.getTextOffset();
                id = EntityText.parse(letters, from, from + parser.getTextLength());
            }
        } catch (IOException e) {
            throw fault(e);
        }
        return id == EntityText.UNSURE ? place().asEntity().id() : origin.resolve(id);
    }

    private boolean scanNumber() {
        if (!token.isNumeric()) {
            return false;
        }
        try {
            char[] digits = parser.getTextCharacters();
            int from = parser.getTextOffset();
            return number.scan(digits, from, from + parser.getTextLength());
        } catch (IOException e) {
            throw fault(e);
        }
    }

    /** Returns the depth of the level that holds the present value. */
    private int outerDepth() {
        return token.isStructStart() ? depth - 1 : depth;
    }

    private Level levelAt(int at) {
        return Objects.requireNonNull(levels[at]);
    }

    private int tokenLine() {
        return linesBefore + Math.max(1, parser.getTokenLineNr());
    }

    private JsonToken next() {
        JsonToken found;
        try {
            found = parser.nextToken();
        } catch (IOException e) {
            throw fault(e);
        }
        if (found == JsonToken.START_OBJECT || found == JsonToken.START_ARRAY) {
            if (levels[++depth] == null) {
                levels[depth] = new Level();
            }
            level = levelAt(depth);
            level.begin(found == JsonToken.START_ARRAY, tokenLine());
        }
        token = found == null ? JsonToken.NOT_AVAILABLE : found;
        return token;
    }

    /** Returns a scalar as the file spells it. */
    String text() {
        try {
            if (!(token == JsonToken.VALUE_STRING || token.isNumeric())
                    || parser.getTextLength() > RecentStrings.MAX_LENGTH) {
                return parser.getText();
            }
            if (strings == null) {
                strings = new RecentStrings();
            }
            return strings.of(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private ColonnadeException fault(IOException cause) {
        String problem;
        if (cause instanceof StreamConstraintsException limit) {
            problem = "A limit is passed: " + limit.getOriginalMessage().replaceAll(", from `.*`", "") + ".";
        } else if (text instanceof TextSource source && source.ended) {
            cut = true;
            problem = "The file is cut off here.";
        } else if (cause instanceof JsonProcessingException json) {
            problem = "This is not valid JSON: "
                    + json.getOriginalMessage()
                            .replaceAll("(?s): (maybe a|enable `).*| \\((start marker|for \\w+ starting) at .*", "")
                    + ".";
        } else {
            problem = cause instanceof CharConversionException
                    ? String.valueOf(cause.getMessage())
                    : "Reading failed: " + cause;
        }
        return origin.fault(
                linesBefore + parser.currentLocation().getLineNr(), path(parser.getParsingContext()), problem, cause);
    }

    private String path(JsonStreamContext context) {
        if (context.inRoot()) {
            return base == null ? "$" : base.path();
        }
        String outer = path(context.getParent());
        if (context.inArray()) {
            return outer + "[" + context.getCurrentIndex() + "]";
        }
        return context.hasCurrentName() ? outer + SavedNode.step(context.getCurrentName()) : outer;
    }
}
