package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An HTTP status, and a JSON body that is read by paths such as {@code rows.0.id}. Every scalar is held as its text. */
record Answer(int status, Object json) {
    static Answer of(int status, String body) {
        try (JsonParser in = new JsonFactory().createParser(body)) {
            in.nextToken();
            return new Answer(status, read(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object read(JsonParser in) throws IOException {
        if (in.currentToken().isScalarValue()) {
            return in.currentToken() == JsonToken.VALUE_NULL ? null : in.getText();
        }
        boolean isArray = in.currentToken() == JsonToken.START_ARRAY;
        Map<String, Object> members = new LinkedHashMap<>();
        while (!in.nextToken().isStructEnd()) {
            String key = isArray ? String.valueOf(members.size()) : in.currentName();
            if (!isArray) {
                in.nextToken();
            }
            members.put(key, read(in));
        }
        return members;
    }

    Answer at(String path) {
        Object value = json;
        for (String key : path.split("\\.", -1)) {
            Map<?, ?> members = (Map<?, ?>) value;
            if (!members.containsKey(key)) {
                throw new AssertionError("There is no " + path + " in " + json);
            }
            value = members.get(key);
        }
        return new Answer(status, value);
    }

    String text(String path) {
        return (String) at(path).json;
    }

    long number(String path) {
        return Long.parseLong(text(path));
    }

    List<Answer> items(String path) {
        return ((Map<?, ?>) at(path).json)
                .values().stream().map(item -> new Answer(status, item)).toList();
    }

    List<String> texts(String path) {
        return items(path).stream().map(item -> (String) item.json).toList();
    }

    /** Returns one member of each item of a list. */
    List<String> each(String path, String member) {
        return items(path).stream().map(item -> item.text(member)).toList();
    }

    /** Returns the item of a list that has a name. */
    Answer named(String path, String name) {
        return items(path).get(each(path, "name").indexOf(name));
    }

    Answer ok() {
        assertThat(status).as("The status of %s", json).isEqualTo(200);
        return this;
    }
}
