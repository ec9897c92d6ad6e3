package dev.colonnade.processor;

import static dev.colonnade.processor.BodyType.BOOLEAN;
import static dev.colonnade.processor.BodyType.FLOAT;
import static dev.colonnade.processor.BodyType.INT;
import static dev.colonnade.processor.BodyType.RANGE;
import static dev.colonnade.processor.BodyType.VEC;

import dev.colonnade.processor.BodyScope.Access;
import dev.colonnade.processor.BodyScope.Value;
import java.util.List;

/** The grammar of statements. Each can complete normally, so that none is unreachable, and each loop ends soon. */
final class RandomStatements {
    private final BodyScope scope;
    private final RandomExpressions values;

    /** How many more blocks may nest. */
    private final int depth;

    RandomStatements(BodyScope scope, int depth) {
        this.scope = scope;
        this.depth = depth;
        values = new RandomExpressions(scope, depth > 0 ? 2 : 1);
    }

    /** Returns up to so many statements, and adds their variables to the scope. */
    String some(int most) {
        StringBuilder text = new StringBuilder();
        for (int left = 1 + scope.random.nextInt(most); left > 0; left--) {
            text.append(one());
        }
        return text.toString();
    }

    String exit() {
        return scope.exits.isEmpty() ? failure() : scope.any(scope.exits).get();
    }

    String failure() {
        String message = scope.oneIn(3) ? "" : "\"bad \" + " + values.variable(scope.anyNumber());
        return "throw new " + scope.any("IllegalStateException", "ArithmeticException") + "(" + message + ");";
    }

    private String one() {
        if (depth <= 0) {
            return scope.oneIn(6) ? guard() : update();
        }
        return switch (scope.random.nextInt(scope.inLanes ? 14 : 22)) {
            case 0, 1 -> declaration(scope.anyType());
            case 2 -> lateDeclaration();
            case 3, 4, 5 -> branch();
            case 6, 7 -> guard();
            case 8 -> new RandomSwitches(scope, depth - 1).statement();
            case 9 -> scope.hasOptional ? ifPresent() : labelledBlock();
            case 10 -> optionalVariable();
            case 11 -> scope.oneIn(2) ? swap() : update();
            case 14, 15, 16, 17 -> loop();
            case 18 -> array();
            case 19 -> boxed();
            case 20 -> "Opaque.see(" + values.of(scope.anyType()) + ");\n";
            case 21 -> staleRead();
            default -> update();
        };
    }

    private String block(BodyScope inner, boolean exits) {
        RandomStatements statements = new RandomStatements(inner, depth - 1);
        return "{\n" + statements.some(2) + (exits && !inner.exits.isEmpty() ? statements.exit() + "\n" : "") + "}";
    }

    private String declaration(BodyType type) {
        String value = scope.oneIn(6) ? new RandomSwitches(scope, 1).expression(type) : values.of(type);
        String name = scope.name("v");
        int form = scope.random.nextInt(4);
        scope.add(name, type, form == 0 ? Access.FINAL : form == 1 ? Access.UPDATE : Access.ASSIGN);
        if (form == 0 && scope.oneIn(2)) {
            value = scope.any(type.constants());
        }
        return (form == 0 ? "final " : "") + (form == 1 ? "var" : type.text()) + " " + name + " = " + value + ";\n";
    }

    private String lateDeclaration() {
        BodyType type = scope.anyType();
        String name = scope.name("v");
        String start = type.text() + " " + name + ";\nif (" + values.of(BOOLEAN);
        if (type.isNumber() && scope.oneIn(2)) {
            String test = " && (" + name + " = " + values.of(type) + ") > 0) ";
            BodyScope inner = scope.inner();
            inner.add(name, type, Access.ASSIGN);
            return start + test + block(inner, false) + "\n";
        }
        String first = name + " = " + values.of(type) + ";";
        String second = scope.oneIn(4) && !scope.exits.isEmpty() ? exit() : name + " = " + values.of(type) + ";";
        boolean isFinal = scope.oneIn(3);
        scope.add(name, type, isFinal ? Access.FINAL : Access.ASSIGN);
        return (isFinal ? "final " : "") + start + ") " + first + "\nelse " + second + "\n";
    }

    /** Splitting must not overwrite one part of a record before the other has read it. */
    private String swap() {
        List<Value> vectors = scope.values.stream()
                .filter(value -> value.access() == Access.ASSIGN && value.type() == VEC)
                .toList();
        if (vectors.isEmpty()) {
            return declaration(VEC);
        }
        String name = scope.any(vectors).text();
        return name + " = new Vec(" + name + ".y(), " + name + ".x());\n";
    }

    /** The read must not move to its one use, past the call that changes what it reads. */
    private String staleRead() {
        String name = scope.name("before");
        return "int " + name + " = " + scope.any("Opaque.level", "Opaque.CELLS[1]") + ";\nOpaque.see("
                + values.of(scope.anyType()) + ");\nOpaque.see(" + name + ");\n";
    }

    private String optionalVariable() {
        BodyType type = scope.any(List.of(VEC, RANGE));
        String name = scope.name("maybe");
        String text = "Optional<" + type.text() + "> " + name + " = " + values.of(BOOLEAN) + " ? Optional."
                + scope.any("of(", "ofNullable(") + values.of(type) + ") : Optional.empty();\n";
        if (scope.oneIn(2)) {
            text += "if (" + values.of(BOOLEAN) + ") " + name + " = Optional.of(" + values.of(type) + ");\n";
        }
        scope.add(name + ".orElse(" + scope.any(type.constants()) + ")", type, Access.READ);
        scope.add(name + ".isPresent()", BOOLEAN, Access.READ);
        return text;
    }

    /** Its index may have an effect or be out of bounds, which shows when each part of an assignment is evaluated. */
    private String array() {
        BodyType type = scope.anyNumber();
        String name = scope.name("cells");
        String text = type.text() + "[] " + name + " = {" + values.of(type) + ", " + values.of(type) + "};\n";
        scope.add(name + "[0]", type, Access.ASSIGN);
        String index = new RandomExpressions(scope, 2).of(INT) + scope.any(" & 1", " & 1", " % 2");
        scope.add(name + "[1]", type, Access.ASSIGN);
        return text + name + "[" + index + "]" + scope.any(" = ", " += ", " /= ") + values.of(type) + ";\n";
    }

    /** Only a sum reads it, since {@code ==} on two boxes would compare their identities. */
    private String boxed() {
        BodyType type = scope.any(BodyType.LANES);
        String box =
                type == INT ? "Integer" : type.name().charAt(0) + type.text().substring(1);
        String name = scope.name("box");
        String text = box + " " + name + " = " + values.rarely() + " ? null : (" + type.text() + ") " + values.of(type)
                + ";\n";
        if (scope.oneIn(2)) {
            text += "if (" + values.of(BOOLEAN) + ") " + name + scope.any("++", " *= 3") + ";\n";
        }
        scope.add("(" + name + " + " + scope.any(type.constants()) + ")", type, Access.READ);
        return text;
    }

    private String update() {
        RandomExpressions deeper = new RandomExpressions(scope, depth > 0 ? 3 : 2);
        if (!scope.setters.isEmpty() && scope.oneIn(2)) {
            return deeper.call(scope.any(scope.setters)) + ";\n";
        }
        List<Value> targets = scope.values.stream()
                .filter(value -> value.access() == Access.ASSIGN)
                .toList();
        return targets.isEmpty()
                ? declaration(scope.anyType())
                : deeper.assignment(scope.any(targets).type()) + ";\n";
    }

    private String branch() {
        int exiting = scope.random.nextInt(6);
        String text = "if (" + values.of(BOOLEAN) + ") " + block(scope.inner(), exiting == 0);
        if (scope.oneIn(5)) {
            text += " else if (" + values.of(BOOLEAN) + ") " + block(scope.inner(), false);
        }
        return text + (scope.oneIn(2) ? " else " + block(scope.inner(), exiting == 1) : "") + "\n";
    }

    private String guard() {
        return scope.exits.isEmpty() || scope.oneIn(3)
                ? "if (" + values.rarely() + ")\n" + failure() + "\n"
                : "if (" + values.of(BOOLEAN) + ") " + exit() + "\n";
    }

    private String labelledBlock() {
        BodyScope inner = scope.inner();
        String label = scope.name("block");
        inner.exits.add(() -> "break " + label + ";");
        return label + ": " + block(inner, false) + "\n";
    }

    private String ifPresent() {
        BodyScope inner = scope.setters.isEmpty() ? scope.inner() : scope.lambda();
        String name = scope.name("it");
        String source = scope.setters.isEmpty() ? "extra.get()" : name;
        inner.add(source + ".e()", FLOAT, Access.FINAL);
        inner.add(source + ".n()", INT, Access.FINAL);
        return scope.setters.isEmpty()
                ? "if (extra.isPresent()) " + block(inner, false) + "\n"
                : "extra.ifPresent(" + name + " -> " + block(inner, false) + ");\n";
    }

    private String loop() {
        String counter = scope.name("n");
        String label = scope.name("loop");
        RandomExpressions small = new RandomExpressions(scope, 1);
        String bound = scope.oneIn(2) ? "3" : "(" + small.of(INT) + " & 3)";
        String also = scope.oneIn(3) ? " && " + small.of(BOOLEAN) : "";
        BodyScope inner = scope.inner();
        inner.add(counter, INT, Access.READ);
        for (String exit : List.of("break;", "continue;", "break " + label + ";", "continue " + label + ";")) {
            inner.exits.add(() -> exit);
        }
        String body = block(inner, false);
        String declared = "int " + counter + " = 0;\n" + label + ": ";
        return switch (scope.random.nextInt(6)) {
                    case 0 -> declared + "while (" + counter + "++ < " + bound + also + ") " + body;
                    case 1 -> declared + "do " + body + " while (++" + counter + " < " + bound + also + ");";
                    case 2 ->
                        declared + scope.any("for (;;)", "while (true)") + " {\nif (++" + counter + " > " + bound
                                + ") break;" + body.substring(1);
                    case 3 ->
                        label + ": for (int " + counter + " : "
                                + (scope.oneIn(3)
                                        ? "Opaque.CELLS"
                                        : "new int[] {" + small.of(INT) + ", " + small.of(INT) + "}")
                                + ") " + body;
                    default -> {
                        String step = scope.oneIn(3) ? small.assignment(scope.anyNumber()) : null;
                        yield label + ": for (int " + counter + " = 0; " + counter + " < " + bound + also + "; "
                                + counter + "++" + (step == null ? "" : ", " + step) + ") " + body;
                    }
                }
                + "\n";
    }
}
