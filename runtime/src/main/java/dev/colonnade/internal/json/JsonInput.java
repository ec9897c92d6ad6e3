package dev.colonnade.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.colonnade.ColonnadeException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads JSON a part at a time, and words what is wrong with it. */
public final class JsonInput {
    static final int MAX_NESTING = 128;
    private static final int MAX_NUMBER = 1000;

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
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
    private final JsonParser parser;
    private boolean cut;

    private JsonInput(Origin origin, Reader text) throws IOException {
        this.origin = origin;
        this.text = text;
        parser = FACTORY.createParser(text);
    }

    public static JsonInput of(String name, InputStream in) throws IOException {
        return new JsonInput(new Origin(name), new TextSource(in));
    }

    /** Reads a text that is one value. */
    public static SavedNode parse(String name, String json) {
        try {
            String text = json.startsWith("\uFEFF") ? json.substring(1) : json;
            JsonInput input = new JsonInput(new Origin(name), new StringReader(text));
            input.requireValue();
            SavedNode value = input.tree(null, null, 0);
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
        return next() != null;
    }

    public void requireValue() {
        if (!nextValue()) {
            throw origin.fault(line(), "$", "The file is empty.", null);
        }
    }

    public void requireEnd() {
        if (nextValue()) {
            throw origin.fault(line(), "$", "There is more after the end of the data.", null);
        }
    }

    /** In an object, moves to the next member's value and returns its key, or null at the end. */
    @Nullable
    public String nextKey() {
        if (next() != JsonToken.FIELD_NAME) {
            return null;
        }
        String key = text();
        next();
        return key;
    }

    /** Returns the present value without its content, which the caller goes on to read. */
    public SavedNode open(@Nullable SavedNode parent, @Nullable String key, int position) {
        SavedNode.Kind kind = switch (parser.currentToken()) {
            case START_OBJECT -> SavedNode.Kind.OBJECT;
            case START_ARRAY -> SavedNode.Kind.ARRAY;
            case VALUE_STRING -> SavedNode.Kind.STRING;
            case VALUE_TRUE, VALUE_FALSE -> SavedNode.Kind.BOOLEAN;
            case VALUE_NULL -> SavedNode.Kind.NULL;
            default -> SavedNode.Kind.NUMBER;
        };
        return new SavedNode(origin, parent, key, position, line(), kind, text());
    }

    /** As {@link #open}, for a value that must be an object. */
    public SavedNode openObject(@Nullable SavedNode parent, @Nullable String key) {
        SavedNode object = open(parent, key, 0);
        if (object.kind != SavedNode.Kind.OBJECT) {
            throw object.expected("an object");
        }
        return object;
    }

    /** Reads the present value whole. */
    public SavedNode tree(@Nullable SavedNode parent, @Nullable String key, int position) {
        SavedNode node = open(parent, key, position);
        if (node.kind == SavedNode.Kind.OBJECT) {
            for (String name = nextKey(); name != null; name = nextKey()) {
                node.adopt(tree(node, name, 0));
            }
        } else if (node.kind == SavedNode.Kind.ARRAY) {
            for (int i = 0; next() != JsonToken.END_ARRAY; i++) {
                node.adopt(tree(node, null, i));
            }
        }
        return node;
    }

    /** Reads the present value, an array, holding one element at a time. */
    public void each(SavedNode parent, String key, Consumer<SavedNode> action) {
        SavedNode array = open(parent, key, 0);
        if (array.kind != SavedNode.Kind.ARRAY) {
            throw array.expected("an array");
        }
        for (int i = 0; next() != JsonToken.END_ARRAY; i++) {
            action.accept(tree(array, null, i));
        }
    }

    public void skip() {
        try {
            parser.skipChildren();
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private int line() {
        return Math.max(1, parser.currentTokenLocation().getLineNr());
    }

    private @Nullable JsonToken next() {
        try {
            return parser.nextToken();
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private String text() {
        try {
            return parser.getText();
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
        return origin.fault(parser.currentLocation().getLineNr(), path(parser.getParsingContext()), problem, cause);
    }

    private static String path(JsonStreamContext context) {
        if (context.inRoot()) {
            return "$";
        }
        String outer = path(context.getParent());
        if (context.inArray()) {
            return outer + "[" + context.getCurrentIndex() + "]";
        }
        return context.hasCurrentName() ? outer + SavedNode.step(context.getCurrentName()) : outer;
    }
}
