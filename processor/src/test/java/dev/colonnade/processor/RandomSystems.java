package dev.colonnade.processor;

import static dev.colonnade.processor.BodyType.BOOLEAN;
import static dev.colonnade.processor.BodyType.BYTE;
import static dev.colonnade.processor.BodyType.CHAR;
import static dev.colonnade.processor.BodyType.DOUBLE;
import static dev.colonnade.processor.BodyType.FLOAT;
import static dev.colonnade.processor.BodyType.INT;
import static dev.colonnade.processor.BodyType.KIND;
import static dev.colonnade.processor.BodyType.LONG;
import static dev.colonnade.processor.BodyType.RANGE;
import static dev.colonnade.processor.BodyType.SHORT;
import static dev.colonnade.processor.BodyType.VEC;

import dev.colonnade.processor.BodyScope.Access;
import dev.colonnade.processor.BodyScope.Helper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;

/** Writes a class of random systems, and a second file with its helpers. */
final class RandomSystems {
    /** The class {@code game.Life<number>}, whose systems are {@code step0}, {@code step1} and so on. */
    record Sample(int number, int systems, String source) {
        String name() {
            return "Life" + number;
        }

        String phase() {
            return "run" + number;
        }
    }

    private record Component(String name, List<String> fields, List<BodyType> types) {
        String variable() {
            return name.toLowerCase(Locale.ROOT);
        }
    }

    /** These mirror {@code cases/bodies.txt}. The last has columns that no vector holds. */
    private static final List<Component> COMPONENTS = List.of(
            new Component("Floats", List.of("x", "y"), List.of(FLOAT, FLOAT)),
            new Component("Ints", List.of("i", "j"), List.of(INT, INT)),
            new Component("Wide", List.of("d", "l"), List.of(DOUBLE, LONG)),
            new Component("Mixed", List.of("f", "d", "i", "l"), List.of(FLOAT, DOUBLE, INT, LONG)),
            new Component("Place", List.of("at", "range"), List.of(VEC, RANGE)),
            new Component("Health", List.of("points", "share"), List.of(INT, FLOAT)),
            new Component("Small", List.of("b", "s", "c", "z", "kind"), List.of(BYTE, SHORT, CHAR, BOOLEAN, KIND)));

    private static final String CONSTANTS = """
            private static final int STEP = 3;
            private static final float DRAG = 0.25f * STEP;
            private static final Vec WIND = new Vec(DRAG, -2);
            """;

    private final Random random;
    private final int number;
    private final BodyScope dice;
    private final List<Helper> helpers = new ArrayList<>();

    private RandomSystems(Random random, int number) {
        this.random = random;
        this.number = number;
        dice = new BodyScope(random, random.nextInt(9) < 5);
    }

    static Sample sample(Random random, int number) {
        return new RandomSystems(random, number).write();
    }

    private Sample write() {
        String aid = "Aid" + number;
        String text = file(aid, pair(aid) + helper("static", aid + ".", "help", dice.anyType()));
        // A third parameter keeps a call from being ambiguous between the overloads.
        BodyType result = dice.anyNumber();
        StringBuilder members = new StringBuilder(helper("private static", "", "own", result));
        members.append(helper("private static", "", "own", result, dice.anyType(), dice.anyNumber(), BOOLEAN));
        int systems = 1 + random.nextInt(3);
        boolean fuses = systems > 1 && dice.oneIn(2);
        Component shared = components().get(0);
        for (int i = 0; i < systems; i++) {
            members.append(system("step" + i, fuses ? shared : null));
        }
        return new Sample(number, systems, text + file("Life" + number, members.toString()));
    }

    private static String file(String name, String members) {
        return "// game/" + name + ".java\nimport game.Parts.*;\n@Inline final class " + name + " {\n" + CONSTANTS
                + members + "}\n";
    }

    private BodyScope scope() {
        BodyScope scope = new BodyScope(random, dice.inLanes);
        scope.helpers.addAll(helpers);
        return scope;
    }

    /** Returns a record with a compact constructor and an instance method. */
    private String pair(String owner) {
        List<BodyType> types = List.of(dice.anyNumber(), dice.anyType());
        BodyScope constructor = scope();
        BodyScope method = scope();
        for (int i = 0; i < 2; i++) {
            constructor.add("part" + i, types.get(i), Access.ASSIGN);
            method.add(dice.any("part" + i, "this.part" + i, "part" + i + "()"), types.get(i), Access.FINAL);
        }
        BodyType result = dice.anyType();
        String text =
                "record Pair(" + types.get(0).text() + " part0, " + types.get(1).text() + " part1) {\nPair {\n"
                        + new RandomStatements(constructor, 0).some(2) + "}\n" + result.text() + " merge() {\nreturn "
                        + new RandomExpressions(method, 2).of(result) + ";\n}\n}\n";
        String made = "new " + owner + ".Pair(%s, %s)";
        helpers.add(new Helper(made + ".merge()", result, types));
        helpers.add(new Helper(made + ".part0()", types.get(0), types));
        return text;
    }

    private String helper(String modifiers, String owner, String name, BodyType result, BodyType... more) {
        List<BodyType> types = more.length > 0 ? List.of(more) : List.of(dice.anyNumber(), result);
        BodyScope scope = scope();
        List<String> parameters = new ArrayList<>();
        for (BodyType type : types) {
            String parameter = scope.name("v");
            scope.add(parameter, type, Access.ASSIGN);
            parameters.add(type.text() + " " + parameter);
        }
        RandomExpressions early = new RandomExpressions(scope.inner(), 1);
        scope.exits.add(() -> "return " + early.of(result) + ";");
        String body = new RandomStatements(scope, dice.oneIn(2) ? 1 : 0).some(1) + "return "
                + new RandomExpressions(scope, 1).of(result) + ";\n";
        String arguments = String.join(", ", Collections.nCopies(types.size(), "%s"));
        helpers.add(new Helper(owner + name + "(" + arguments + ")", result, types));
        return modifiers + " " + result.text() + " " + name + "(" + String.join(", ", parameters) + ") {\n" + body
                + "}\n";
    }

    private List<Component> components() {
        List<Component> all = new ArrayList<>(COMPONENTS.subList(0, COMPONENTS.size() - (dice.inLanes ? 1 : 0)));
        Collections.shuffle(all, random);
        return all.subList(0, 1 + random.nextInt(3));
    }

    /** Systems fuse if they take and return values and share a component, which is null for any other system. */
    private String system(String name, Component shared) {
        boolean fuses = shared != null;
        List<Component> components = new ArrayList<>(components());
        if (fuses && !components.contains(shared)) {
            components.set(0, shared);
        }
        int shape = fuses ? 0 : random.nextInt(dice.inLanes ? 5 : 7);
        boolean mutates = shape == 3 || shape == 4;
        boolean despawns = shape > 5;
        BodyScope scope = scope();
        List<String> parameters = new ArrayList<>();
        for (Component component : components) {
            String suffix =
                    mutates && (parameters.isEmpty() || dice.oneIn(3)) ? "Mut" : !fuses && dice.oneIn(4) ? "Ref" : "";
            parameters.add(declare(component, suffix, scope));
        }
        parameters.addAll(services(scope, fuses));
        Component result = dice.any(components);
        List<BodyType> types = despawns ? List.of(BOOLEAN) : result.types();

        // Each part of the result has a variable, so that most statements bear on it.
        StringBuilder body = new StringBuilder();
        List<String> parts = new ArrayList<>();
        for (BodyType type : types) {
            String part = scope.name("v");
            body.append(type.text() + " " + part + " = " + new RandomExpressions(scope, 1).of(type) + ";\n");
            scope.add(part, type, Access.ASSIGN);
            parts.add(part);
        }
        boolean isMut = parameters.contains(result.name() + "Mut " + result.variable());
        Component target = !mutates || isMut ? result : components.get(0);
        Supplier<String> end = despawns
                ? () -> "return " + parts.get(0) + ";"
                : () -> {
                    String made = make(target, target.equals(result) ? parts : List.of(), scope);
                    return mutates
                            ? "{ " + target.variable() + ".set(" + made + "); return; }"
                            : "return " + made + ";";
                };
        scope.exits.add(end);
        if (mutates || parameters.contains(result.name() + " " + result.variable())) {
            scope.exits.add(despawns ? end : () -> mutates ? "return;" : "return " + result.variable() + ";");
        }
        body.append(new RandomStatements(scope, dice.oneIn(5) ? 3 : 2).some(fuses ? 2 : 4))
                .append(end.get());
        String filter =
                !fuses && !scope.hasOptional && dice.oneIn(8) ? dice.any("@With", "@Without") + "(Extra.class) " : "";
        return "@System " + filter + (despawns ? "@Despawns " : "") + "static "
                + (despawns ? "boolean" : mutates ? "void" : result.name()) + " " + name + "("
                + String.join(", ", parameters) + ") {\n" + body + "\n}\n";
    }

    /** It uses only variables of the method's outermost block, which every return can see. */
    private String make(Component component, List<String> parts, BodyScope scope) {
        RandomExpressions values = new RandomExpressions(scope, 1);
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < component.types().size(); i++) {
            BodyType type = component.types().get(i);
            if (parts.isEmpty() || dice.oneIn(6)) {
                arguments.add(
                        dice.oneIn(2)
                                ? component.variable() + "."
                                        + component.fields().get(i) + "()"
                                : values.of(type));
            } else {
                arguments.add(parts.get(i) + (type.accepts(INT) && dice.oneIn(2) ? " + " + values.variable(type) : ""));
            }
        }
        return "new " + component.name() + "(" + String.join(", ", arguments) + ")";
    }

    private String declare(Component component, String suffix, BodyScope scope) {
        String variable = component.variable();
        for (int i = 0; i < component.fields().size(); i++) {
            String accessor = variable + "." + component.fields().get(i);
            BodyType type = component.types().get(i);
            scope.add(accessor + "()", type, Access.FINAL);
            if (type == VEC) {
                scope.add(accessor + "().x()", FLOAT, Access.FINAL);
            }
            if (suffix.equals("Mut")) {
                scope.setters.add(new Helper(accessor + "(%s)", type, List.of(type)));
            }
        }
        int field = random.nextInt(component.fields().size());
        if (!suffix.isEmpty()) {
            String read = variable + ".get()." + component.fields().get(field) + "()";
            scope.add(read, component.types().get(field), Access.FINAL);
        }
        scope.objects.add(suffix.isEmpty() ? variable : variable + ".get()");
        return component.name() + suffix + " " + variable;
    }

    private List<String> services(BodyScope scope, boolean fuses) {
        List<String> parameters = new ArrayList<>();
        if (dice.oneIn(3)) {
            parameters.add("Time time");
            scope.add("time.dt()", FLOAT, Access.FINAL);
            scope.helpers.add(new Helper("time.tick()", LONG, List.of()));
            scope.helpers.add(new Helper("time.elapsed()", DOUBLE, List.of()));
        }
        if (!fuses && dice.oneIn(4)) {
            parameters.add("Optional<Extra> extra");
            scope.hasOptional = true;
            scope.objects.add("extra");
        }
        if (!fuses && dice.oneIn(5)) {
            parameters.add("Entity self");
            scope.add("self.id()", LONG, Access.FINAL);
            scope.helpers.add(new Helper("self.equals(Entity.NONE)", BOOLEAN, List.of()));
            scope.objects.add("self");
        }
        if (!fuses && !dice.inLanes && dice.oneIn(3)) {
            parameters.add("Rng rng");
            scope.add("rng.nextFloat()", FLOAT, Access.FINAL);
            scope.add("rng.nextInt(100)", INT, Access.FINAL);
            scope.add("rng.nextBoolean()", BOOLEAN, Access.FINAL);
            scope.helpers.add(new Helper("rng.nextInt(%s & 15)", INT, List.of(INT)));
        }
        return parameters;
    }
}
