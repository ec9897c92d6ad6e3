package dev.colonnade.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.base.ParserBase;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** The JSON that files may have, and the words for what breaks it. */
final class Syntax {
    private static final int MAX_DIGITS = 1000;

    // Repeated keys are found by Level, since Jackson's check makes garbage for every object.
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(JsonInput.MAX_NESTING)
                    .maxStringLength(Plain.MAX_STRING)
                    .maxNameLength(Plain.MAX_STRING)
                    .maxNumberLength(MAX_DIGITS)
                    .build())
            .build();

    private Syntax() {}

    /** Returns a parser, as the class that tells a token's line without making an object. */
    static ParserBase parse(Reader text) {
        try {
            return (ParserBase) FACTORY.createParser(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
