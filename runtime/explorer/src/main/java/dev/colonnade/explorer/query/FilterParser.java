package dev.colonnade.explorer.query;

import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueParser;
import dev.colonnade.internal.RecordType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads a query, such as {@code Health.points < 10, !Dead}. A fault is refused with its range of the text. */
public final class FilterParser {
    /** What a term may compare besides a field. A component of the same name comes first. */
    static final List<String> PROPERTIES = List.of("id", "parent", "table");

    private static final int MAX_LENGTH = 1000;
    private static final int MAX_TERMS = 32;

    private final Types types;
    private final List<Token> tokens;
    private final List<Term> terms = new ArrayList<>();
    private final Set<Integer> components = new LinkedHashSet<>();
    private long only;
    private int position;

    private FilterParser(Types types, String query) {
        this.types = types;
        tokens = Token.split(query);
    }

    public static Filter parse(Types types, String query) {
        requireShort(query);
        FilterParser parser = new FilterParser(types, query);
        parser.readTerms();
        return new Filter(query, parser.terms, List.copyOf(parser.components), parser.only);
    }

    static void requireShort(String query) {
        if (query.length() > MAX_LENGTH) {
            throw Refusal.inQuery("A query may have " + MAX_LENGTH + " characters.", MAX_LENGTH, query.length());
        }
    }

    private void readTerms() {
        for (int count = 0; peek().type() != Token.Type.END; count++) {
            if (count == MAX_TERMS) {
                throw peek().fault("A query may have " + MAX_TERMS + " terms.");
            }
            readTerm();
            if (peek().type() == Token.Type.COMMA) {
                next();
            } else if (peek().type() != Token.Type.END) {
                throw peek().fault("Put a comma between two terms.");
            }
        }
    }

    private void readTerm() {
        boolean negated = peek().is(Token.Type.SIGN, "!");
        position += negated ? 1 : 0;
        Token name = next();
        if (name.type() != Token.Type.WORD) {
            throw name.fault("A term begins with the name of a component.");
        }
        boolean isProperty =
                PROPERTIES.contains(name.text()) && types.components().find(name.text()) < 0;
        if (!isProperty && !name.text().contains(".")) {
            readComponent(name, negated);
        } else if (negated) {
            throw name.fault("Only a component can follow !. To negate a comparison, change its operator.");
        } else if (isProperty) {
            readProperty(name);
        } else {
            readComparison(name);
        }
    }

    private void readComponent(Token name, boolean negated) {
        int component = at(name, () -> types.component(name.text()));
        if (peek().type() == Token.Type.SIGN && Operator.find(peek().text()) != null) {
            RecordType<?> type = types.components().get(component);
            throw name.fault(
                    type.fieldCount() == 0
                            ? name.text() + " has no fields to compare."
                            : "Name the field to compare, such as " + type.label(0) + ".");
        }
        require(component, !negated);
    }

    private void readProperty(Token name) {
        Operator operator = readOperator(name, Kind.ENTITY);
        Token value = readValue();
        if (name.text().equals("table")) {
            terms.add(Terms.table(operator, value.text()));
            return;
        }
        long id = at(value, () -> ValueParser.id(value.text()));
        boolean isParent = name.text().equals("parent");
        terms.add(isParent ? Terms.parent(operator, id) : Terms.id(operator, id));
        only = !isParent && operator == Operator.EQUAL ? id : only;
    }

    private void readComparison(Token name) {
        Field field = at(name, () -> types.componentField(name.text()));
        Operator operator = readOperator(name, field.kind());
        Token value = readValue();
        require(field.type(), true);
        terms.add(at(
                value, () -> Terms.compare(field, operator, value.is(Token.Type.WORD, "null") ? null : value.text())));
    }

    private Operator readOperator(Token name, Kind kind) {
        Token sign = next();
        Operator operator = sign.type() == Token.Type.SIGN ? Operator.find(sign.text()) : null;
        List<Operator> allowed = Operator.of(kind);
        if (operator == null || !allowed.contains(operator)) {
            throw (sign.type() == Token.Type.END ? name : sign)
                    .fault("Compare " + name.text() + " by one of "
                            + allowed.stream().map(known -> known.sign).collect(Collectors.joining(" "))
                            + " and a value.");
        }
        return operator;
    }

    private Token readValue() {
        Token sign = tokens.get(position - 1);
        Token value = next();
        return switch (value.type()) {
            case WORD, QUOTED -> value;
            case UNCLOSED -> throw value.fault("This text lacks its closing quote.");
            case END, COMMA -> throw sign.fault("A value must follow " + sign.text() + ".");
            case SIGN -> throw value.fault("A value must follow " + sign.text() + ".");
        };
    }

    private void require(int component, boolean wanted) {
        terms.add(Terms.has(types, component, wanted));
        if (wanted) {
            components.add(component);
        }
    }

    private static <T> T at(Token token, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (Refusal refusal) {
            throw token.fault(Refusal.reason(refusal));
        }
    }

    private Token peek() {
        return tokens.get(position);
    }

    private Token next() {
        Token token = peek();
        position += token.type() == Token.Type.END ? 0 : 1;
        return token;
    }
}
