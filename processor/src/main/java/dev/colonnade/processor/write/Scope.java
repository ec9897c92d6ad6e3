package dev.colonnade.processor.write;

import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Hands out the names of variables and methods, so that a user's name never collides with another. In an expression a
 * variable hides any class or package of its name, so variables keep clear of those too.
 */
final class Scope {
    /** Words with a meaning of their own, and the packages that generated expressions may start with. */
    private static final List<String> RESERVED = List.of("_", "yield", "record", "var", "dev", "java");

    private final Set<String> taken = new HashSet<>(RESERVED);

    Scope(String... reserved) {
        Collections.addAll(taken, reserved);
    }

    void reserve(String... names) {
        Collections.addAll(taken, names);
    }

    /** Keeps free the names that code generated for {@code home} may start with when it means one of these classes. */
    void reserve(ClassRef home, Stream<ClassRef> classes) {
        classes.forEach(type -> {
            taken.add(type.simpleNames().get(0));
            if (!type.packageName().equals(home.packageName())) {
                taken.add(type.packageName().replaceFirst("\\..*", ""));
            }
        });
    }

    /** Names a variable. Unless it starts in lower case it could be a class's name, and gains an underscore in front. */
    String name(String wanted) {
        return method(Character.isLowerCase(wanted.codePointAt(0)) ? wanted : "_" + wanted);
    }

    /** Names a variable after a type. */
    String name(Declaration declaration, String suffix) {
        String lowered = Words.decapitalized(declaration.name());
        return lowered.equals(declaration.name()) ? method("_" + lowered + suffix) : name(lowered + suffix);
    }

    String method(String wanted) {
        String name = wanted;
        while (SourceVersion.isKeyword(name) || !taken.add(name)) {
            name += "_";
        }
        return name;
    }

    Set<String> taken() {
        return Collections.unmodifiableSet(taken);
    }

    /** Returns a scope for a block inside this one. */
    Scope inner() {
        return new Scope(taken.toArray(String[]::new));
    }
}
