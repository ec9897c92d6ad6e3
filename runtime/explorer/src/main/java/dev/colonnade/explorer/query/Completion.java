package dev.colonnade.explorer.query;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.internal.RecordType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests what may stand at the caret of a query. */
public final class Completion {
    private static final int MAX_ITEMS = 50;

    private final Types types;

    /** Each candidate's text, and what it is. */
    private final Map<String, String> candidates = new LinkedHashMap<>();

    private Completion(Types types) {
        this.types = types;
    }

    public static Object at(Types types, String query, int caret) {
        FilterParser.requireShort(query);
        List<Token> before = new ArrayList<>();
        Token word = new Token(Token.Type.WORD, "", caret, caret);
        for (Token token : Token.split(query)) {
            if (token.type() == Token.Type.WORD && token.from() <= caret && caret <= token.to()) {
                word = token;
                break;
            } else if (token.from() >= caret) {
                break;
            } else if (token.type() == Token.Type.COMMA) {
                before.clear();
            } else {
                before.add(token);
            }
        }
        Completion completion = new Completion(types);
        completion.gather(before);
        return Json.object(
                "from",
                word.from(),
                "to",
                word.to(),
                "items",
                completion.matching(query.substring(word.from(), caret)));
    }

    private void gather(List<Token> term) {
        if (term.isEmpty() || (term.size() == 1 && term.get(0).is(Token.Type.SIGN, "!"))) {
            gatherNames(term.isEmpty());
            return;
        }
        String name = term.get(0).text();
        Field field =
                fields().filter(known -> known.name().equals(name)).findAny().orElse(null);
        if (term.size() == 1 && (field != null || FilterParser.PROPERTIES.contains(name))) {
            Operator.of(field == null ? Kind.ENTITY : field.kind())
                    .forEach(operator -> candidates.put(operator.sign, operator.meaning));
        } else if (term.size() == 2 && term.get(1).type() == Token.Type.SIGN && field != null) {
            field.words().forEach(word -> candidates.put(word, field.declared().typeName()));
            if (field.isNullable() || field.kind() == Kind.ENTITY) {
                candidates.put(field.isNullable() ? "null" : "none", "no value");
            }
        }
    }

    private void gatherNames(boolean comparable) {
        types.components().all().stream()
                .sorted(Comparator.comparing(RecordType::name))
                .forEach(type -> candidates.put(type.name(), type.fieldCount() == 0 ? "tag" : "component"));
        if (comparable) {
            fields().forEach(field ->
                    candidates.put(field.name(), field.declared().typeName()));
            FilterParser.PROPERTIES.forEach(name -> candidates.putIfAbsent(name, "the entity's " + name));
        }
    }

    private Stream<Field> fields() {
        return IntStream.range(0, types.components().size())
                .boxed()
                .flatMap(type -> types.fields(types.components(), type).stream());
    }

    /** Those that begin with the text come first, and then those that hold it. */
    private List<Object> matching(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return candidates.keySet().stream()
                .filter(text -> text.toLowerCase(Locale.ROOT).contains(lower))
                .sorted(Comparator.comparing(
                        text -> !text.toLowerCase(Locale.ROOT).startsWith(lower)))
                .limit(MAX_ITEMS)
                .<Object>map(text -> Json.object("text", text, "detail", candidates.get(text)))
                .toList();
    }
}
