package dev.colonnade.release;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The classes in some jars, over those of the JDK. It finds members as the JVM's linker does. */
final class Classes {
    static final String INTERNAL = "dev/colonnade/internal/";

    private final Map<String, ClassNode> inJars = new TreeMap<>();
    private final Map<String, Optional<ClassNode>> inJdk = new HashMap<>();

    Classes(List<Path> jars) {
        for (Path jar : jars) {
            Jars.read(jar).forEach((name, bytes) -> {
                if (name.endsWith(".class") && !name.endsWith("-info.class")) {
                    ClassNode type = Jars.parse(bytes);
                    inJars.put(type.name, type);
                }
            });
        }
    }

    /** Returns the classes of a program together with those of the runtime under it. */
    static Classes of(List<Path> program, Version version) {
        return new Classes(
                Stream.concat(program.stream(), version.library().stream()).toList());
    }

    static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Returns the jars' classes whose names start with the prefix. */
    Stream<ClassNode> under(String prefix) {
        return inJars.values().stream().filter(type -> type.name.startsWith(prefix));
    }

    Optional<ClassNode> find(String name) {
        return inJars.containsKey(name) ? Optional.of(inJars.get(name)) : inJdk.computeIfAbsent(name, Classes::readJdk);
    }

    /** Returns whether a class is a generated one, or nested in one. */
    boolean isGenerated(String name) {
        return find(name)
                .filter(type -> type.nestHostClass != null ? isGenerated(type.nestHostClass) : isMarked(type))
                .isPresent();
    }

    /** Returns a class and then its superclasses, nearest first. */
    List<ClassNode> lineage(String name) {
        List<ClassNode> lineage = new ArrayList<>();
        find(name).ifPresent(type -> {
            lineage.add(type);
            if (type.superName != null) {
                lineage.addAll(lineage(type.superName));
            }
        });
        return lineage;
    }

    /** Returns a class, its superclasses, and then every interface of these. */
    List<ClassNode> supertypes(String name) {
        List<ClassNode> lineage = lineage(name);
        Stream<ClassNode> interfaces = lineage.stream()
                .flatMap(type -> type.interfaces.stream())
                .flatMap(implemented -> supertypes(implemented).stream());
        return Stream.concat(lineage.stream(), interfaces).distinct().toList();
    }

    /** Returns the declaration that a reference to a member of a class links to. */
    Optional<Member.Declaration> resolve(String owner, Member member) {
        List<Member.Declaration> found = supertypes(owner).stream()
                .limit(member.isConstructor() ? 1 : Long.MAX_VALUE)
                .flatMap(Member::declaredBy)
                .filter(declared -> declared.member().equals(member))
                .toList();
        // A class wins over any interface, and an interface over those that it extends.
        return found.stream()
                .filter(declared -> !isInterface(declared.owner()))
                .findFirst()
                .or(() -> found.stream()
                        .filter(declared -> found.stream().noneMatch(other -> isBelow(other.owner(), declared.owner())))
                        .min(Comparator.comparing(declared -> declared.is(Opcodes.ACC_ABSTRACT))));
    }

    boolean isBelow(String name, String supertype) {
        return supertypes(name).stream().skip(1).anyMatch(type -> type.name.equals(supertype));
    }

    private boolean isInterface(String name) {
        return (find(name).orElseThrow().access & Opcodes.ACC_INTERFACE) != 0;
    }

    private static boolean isMarked(ClassNode type) {
        return type.invisibleAnnotations != null
                && type.invisibleAnnotations.stream()
                        .anyMatch(marker -> marker.desc.equals("L" + INTERNAL + "Generated;"));
    }

    private static Optional<ClassNode> readJdk(String name) {
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : Optional.of(Jars.parse(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
