package dev.colonnade.processor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The grammar of switch statements and switch expressions, in the old form and with arrows. */
final class RandomSwitches {
    private final BodyScope scope;
    private final int depth;
    private final boolean hasArrows;
    private final boolean isOnEnum;

    RandomSwitches(BodyScope scope, int depth) {
        this.scope = scope;
        this.depth = depth;
        hasArrows = scope.oneIn(2);
        isOnEnum = !scope.inLanes && scope.oneIn(2);
    }

    String statement() {
        StringBuilder text = new StringBuilder(head());
        List<String> labels = labels(scope.oneIn(2));
        for (int i = 0; i < labels.size(); i++) {
            BodyScope inner = scope.inner();
            inner.exits.add(() -> "break;");
            RandomStatements statements = new RandomStatements(inner, depth);
            String body = statements.some(1);
            // The last case runs to its end, so that what follows the switch is reachable.
            String end = i == labels.size() - 1 || scope.oneIn(3)
                    ? ""
                    : scope.oneIn(5) ? statements.exit() + "\n" : hasArrows ? "" : "break;\n";
            text.append(labels.get(i)).append(hasArrows ? " {\n" + body + end + "}\n" : "\n" + body + end);
        }
        return text + "}\n";
    }

    String expression(BodyType type) {
        StringBuilder text = new StringBuilder("(" + head());
        List<String> labels = labels(true);
        int giving = scope.random.nextInt(labels.size());
        for (int i = 0; i < labels.size(); i++) {
            BodyScope inner = scope.inner();
            inner.exits.clear();
            RandomExpressions values = new RandomExpressions(inner, depth);
            inner.exits.add(() -> "yield " + values.variable(type) + ";");
            RandomStatements statements = new RandomStatements(inner, 0);
            String body = scope.oneIn(3) ? statements.some(1) : "";
            text.append(labels.get(i));
            if (i != giving && scope.oneIn(16)) {
                text.append(" ")
                        .append(new RandomStatements(scope.inner(), 0).failure())
                        .append("\n");
            } else if (!hasArrows) {
                boolean fallsThrough = i != giving && i < labels.size() - 1 && scope.oneIn(3);
                text.append("\n").append(body).append(fallsThrough ? "" : yielding(values.of(type)));
            } else if (body.isEmpty()) {
                text.append(" ").append(values.of(type)).append(";\n");
            } else {
                text.append(" {\n" + body + yielding(values.of(type)) + "}\n");
            }
        }
        return text + "})";
    }

    /** With a comma just inside its first parenthesis, javac 17 would take the statement for a call. */
    private static String yielding(String value) {
        return "yield " + (value.startsWith("(") ? "(" + value + ")" : value) + ";\n";
    }

    private String head() {
        RandomExpressions values = new RandomExpressions(scope, Math.min(depth, 1));
        String selector = isOnEnum
                ? values.of(BodyType.KIND)
                : "(int) " + values.of(BodyType.INT) + scope.any("", " & 3", " % 4");
        return "switch (" + selector + ") {\n";
    }

    private List<String> labels(boolean coversAll) {
        List<String> constants = new ArrayList<>(
                isOnEnum ? List.of("ROCK", "FISH", "BIRD", "GHOST") : List.of("0", "1", "2", "STEP", "-1"));
        Collections.shuffle(constants, scope.random);
        boolean namesAll = isOnEnum && scope.oneIn(3);
        int count = namesAll ? constants.size() : 1 + scope.random.nextInt(3);
        String end = hasArrows ? " ->" : ":";
        List<String> labels = new ArrayList<>();
        for (int next = 0; next < count; ) {
            int size = next + 1 < count && scope.oneIn(2) ? 2 : 1;
            String separator = hasArrows || scope.oneIn(2) ? ", " : ": case ";
            labels.add("case " + String.join(separator, constants.subList(next, next + size)) + end);
            next += size;
        }
        if (coversAll && !namesAll) {
            labels.add(scope.random.nextInt(labels.size() + 1), "default" + end);
        }
        return labels;
    }
}
