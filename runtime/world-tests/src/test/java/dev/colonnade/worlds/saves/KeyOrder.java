package dev.colonnade.worlds.saves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Reorders the keys of every object in a save, as a tool may. */
final class KeyOrder {
    private final String text;
    private final Consumer<List<String>> order;
    private int at;

    private KeyOrder(String text, Consumer<List<String>> order) {
        this.text = text;
        this.order = order;
    }

    static String reversed(String save) {
        return new KeyOrder(save, Collections::reverse).part();
    }

    static String shuffled(String save, Random random) {
        return new KeyOrder(save, members -> Collections.shuffle(members, random)).part();
    }

    /** Returns the text up to the comma or the bracket that ends the present member or element. */
    private String part() {
        StringBuilder part = new StringBuilder();
        while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) {
            char letter = text.charAt(at++);
            part.append(letter);
            if (letter == '"') {
                int from = at;
                while (text.charAt(at) != '"') {
                    at += text.charAt(at) == '\\' ? 2 : 1;
                }
                part.append(text, from, ++at);
            } else if (letter == '{' || letter == '[') {
                List<String> inner = new ArrayList<>();
                do {
                    inner.add(part());
                } while (text.charAt(at++) == ',');
                if (letter == '{') {
                    order.accept(inner);
                }
                part.append(String.join(",", inner)).append(text.charAt(at - 1));
            }
        }
        return part.toString();
    }
}
