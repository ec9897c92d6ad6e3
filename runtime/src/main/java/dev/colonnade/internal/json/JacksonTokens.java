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
import java.io.CharConversionException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rest of a text from where {@link QuickTokens} stopped. It decides what else is allowed, and words errors. */
final class JacksonTokens extends Tokens {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(JsonInput.MAX_NESTING)
                    .maxStringLength(Plain.MAX_STRING)
                    .maxNameLength(Plain.MAX_STRING)
                    .maxNumberLength(NumberReader.MAX_DIGITS)
                    .build())
            .build();

    /** As the class that tells a token's line without making an object. */
    private final ParserBase parser;

    private final int linesBefore;
    private final RecentStrings strings = new RecentStrings();

    /** Whether an error came before the next element had begun, and so belongs to the one before. */
    boolean failedBetweenItems;

    /** Takes over inside some arrays and objects, by first giving the parser a text that opens as many. */
    JacksonTokens(QuickTokens stopped, List<Level> open) throws IOException {
        StringBuilder prefix = new StringBuilder();
        int tokens = 0;
        for (int i = 0; i < open.size(); i++) {
            boolean innermost = i == open.size() - 1;
            prefix.append(open.get(i).isArray ? "[" : "{");
            tokens++;
            if (!open.get(i).isArray && !(innermost && stopped.isInEmpty())) {
                prefix.append("\"\":");
                tokens++;
            }
            if (innermost && !stopped.isInEmpty()) {
                prefix.append("{}");
                tokens += 2;
            }
        }
        linesBefore = stopped.line() - 1;
        parser = (ParserBase) FACTORY.createParser(stopped.rest(prefix.toString()));
        for (int i = 0; i < tokens; i++) {
            parser.nextToken();
        }
    }

    @Override
    int nextValue() throws IOException {
        JsonToken token = parser.nextToken();
        if (token == null) {
            return END_OF_TEXT;
        }
        return switch (token) {
            case START_OBJECT -> OBJECT;
            case START_ARRAY -> ARRAY;
            case END_ARRAY -> END_OF_ARRAY;
            case VALUE_STRING -> STRING;
            case VALUE_TRUE -> TRUE;
            case VALUE_FALSE -> FALSE;
            case VALUE_NULL -> NULL;
            default -> {
                number.scanCopy(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
                yield NUMBER;
            }
        };
    }

    @Override
    int nextItem() throws IOException {
        JsonStreamContext array = parser.getParsingContext();
        int before = array.getCurrentIndex();
        try {
            return nextValue();
        } catch (IOException e) {
            failedBetweenItems = array.getCurrentIndex() == before;
            throw e;
        }
    }

    @Override
    int nextMember(Level object, @Nullable String likely) throws IOException {
        String key = parser.nextFieldName();
        if (key == null) {
            return END_OF_OBJECT;
        }
        object.key = key;
        return nextValue();
    }

    @Override
    int line() {
        return linesBefore + Math.max(1, parser.getTokenLineNr());
    }

    @Override
    String text() throws IOException {
        return parser.getTextLength() > RecentStrings.MAX_LENGTH
                ? parser.getText()
                : strings.of(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
    }

    @Override
    long id() throws IOException {
        char[] letters = parser.getTextCharacters();
        int from = parser.getTextOffset();
        return EntityText.parse(letters, from, from + parser.getTextLength());
    }

    /** Returns the line that the parser has reached. */
    int errorLine() {
        return linesBefore + parser.currentLocation().getLineNr();
    }

    /** Returns the key that the parser has reached in the object of some depth, or null if it has read none there. */
    @Nullable
    String errorKey(int depth) {
        JsonStreamContext context = parser.getParsingContext();
        String key = context.getNestingDepth() == depth ? context.getCurrentName() : null;
        return key == null || key.isEmpty() ? null : key;
    }

    static boolean isLimit(IOException error) {
        return error instanceof StreamConstraintsException;
    }

    static String describe(IOException error) {
        if (error instanceof StreamConstraintsException limit) {
            return "A limit is passed: " + limit.getOriginalMessage().replaceAll(", from `.*`", "") + ".";
        } else if (error instanceof JsonProcessingException json) {
            return "This is not valid JSON: "
                    + json.getOriginalMessage()
                            .replaceAll("(?s): (maybe a|enable `).*| \\((start marker|for \\w+ starting) at .*", "")
                    + ".";
        }
        return error instanceof CharConversionException
                ? String.valueOf(error.getMessage())
                : "Reading failed: " + error;
    }
}
