package dev.colonnade.explorer.http;

import dev.colonnade.explorer.base.Json;

/** The body of an answer. */
final class Content {
    final String type;
    final byte[] bytes;

    Content(String type, byte[] bytes) {
        this.type = type;
        this.bytes = bytes;
    }

    static Content json(Object value) {
        return new Content("application/json", Json.bytes(value));
    }
}
