package dev.colonnade.internal.json;

import com.fasterxml.jackson.core.io.SerializedString;

/** A key that a reader expects, in the form that the parser can match without looking it up. */
public final class LikelyKey {
    public final String name;

    final SerializedString spelled;

    public LikelyKey(String name) {
        this.name = name;
        spelled = new SerializedString(name);
    }
}
