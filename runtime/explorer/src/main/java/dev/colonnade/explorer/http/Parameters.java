package dev.colonnade.explorer.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request's parameters, from its URL or its JSON body. */
public final class Parameters {
    /** Each is null, a string, or for an object a map of those. Numbers and booleans are held as their text. */
    private final Map<String, @Nullable Object> values;

    private Parameters(Map<String, @Nullable Object> values) {
        this.values = values;
    }

    static Parameters ofUrl(@Nullable String rawQuery) {
        Map<String, @Nullable Object> values = new HashMap<>();
        for (String pair : rawQuery == null ? new String[0] : rawQuery.split("&", -1)) {
            String[] halves = pair.split("=", 2);
            values.put(decode(halves[0]), halves.length == 1 ? "" : decode(halves[1]));
        }
        return new Parameters(values);
    }

    private static String decode(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }

    static Parameters ofBody(byte[] body) {
        try (JsonParser in = Json.FACTORY.createParser(body)) {
            in.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            JsonToken first = in.nextToken();
            Map<String, @Nullable Object> values =
                    first == JsonToken.START_OBJECT ? members(in, true) : new HashMap<>();
            if ((first != null && first != JsonToken.START_OBJECT) || in.nextToken() != null) {
                throw Refusal.bad("The body must be one JSON object.");
            }
            return new Parameters(values);
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            throw Refusal.bad("The body is not JSON: " + reason);
        }
    }

    private static Map<String, @Nullable Object> members(JsonParser in, boolean mayNest) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
            JsonToken token = in.nextToken();
            if (token == JsonToken.START_OBJECT && mayNest) {
                members.put(key, members(in, false));
            } else if (token.isScalarValue()) {
                members.put(key, token == JsonToken.VALUE_NULL ? null : in.getText());
            } else {
                throw Refusal.bad("The value of " + key + " must be a string, a number, a boolean or null.");
            }
        }
        return members;
    }

    public boolean isLike(Parameters other) {
        return values.equals(other.values);
    }

    public boolean has(String name) {
        return values.get(name) != null;
    }

    public String text(String name) {
        if (values.get(name) instanceof String text) {
            return text;
        }
        throw Refusal.bad("The parameter " + name + (has(name) ? " must not be an object." : " is missing."));
    }

    public String text(String name, String otherwise) {
        return has(name) ? text(name) : otherwise;
    }

    /** Returns null for a parameter that is missing or empty. */
    public @Nullable String optional(String name) {
        String text = text(name, "");
        return text.isEmpty() ? null : text;
    }

    public long whole(String name, long least, long most) {
        String text = text(name);
        if (text.matches("-?[0-9]{1,18}")) {
            long number = Long.parseLong(text);
            if (number >= least && number <= most) {
                return number;
            }
        }
        throw Refusal.bad("The parameter " + name + " must be a whole number from " + least + " to " + most + ".");
    }

    public int whole(String name, int least, int most, int otherwise) {
        return has(name) ? (int) whole(name, least, most) : otherwise;
    }

    /** Returns whether a parameter is the first of the two words that it may be. */
    public boolean choice(String name, String yes, String no) {
        String text = text(name);
        if (!text.equals(yes) && !text.equals(no)) {
            throw Refusal.bad("The parameter " + name + " must be " + yes + " or " + no + ".");
        }
        return text.equals(yes);
    }

    public boolean flag(String name) {
        return choice(name, "true", "false");
    }

    /** Returns an object's members, or none if it is missing. */
    public Map<String, @Nullable String> members(String name) {
        Map<String, @Nullable String> members = new LinkedHashMap<>();
        if (values.get(name) instanceof Map<?, ?> given) {
            given.forEach((key, value) -> members.put((String) key, (String) value));
        } else if (has(name)) {
            throw Refusal.bad("The parameter " + name + " must be an object.");
        }
        return members;
    }
}
