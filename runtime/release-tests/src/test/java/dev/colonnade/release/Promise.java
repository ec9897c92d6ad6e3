package dev.colonnade.release;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Classes outside the public packages, each with the members that must still resolve in it. */
record Promise(Map<String, Set<Member>> members) {
    /** Returns the part of {@code internal} that the released fixture links to, or that users inherit through it. */
    static Promise ofInternal(Classes released) {
        Promise promise = new Promise(new TreeMap<>());
        released.under("fixture/").forEach(type -> {
            Links links = new Links(type);
            links.types().stream().filter(Promise::isInternal).forEach(promise::add);
            // An override relies on the runtime's method too: without that, nothing would call it.
            Set<Links.Link> relied = new HashSet<>(links.members());
            relied.addAll(links.overrides());
            for (Links.Link link : relied) {
                released.resolve(link.owner(), link.member())
                        .filter(declared -> !declared.owner().startsWith("fixture/"))
                        .flatMap(declared -> firstInternal(released, link.owner()))
                        .filter(owner -> released.resolve(owner, link.member()).isPresent())
                        .ifPresent(owner -> promise.add(owner).add(link.member()));
            }
            if (isPublic(type) && isInternal(type.superName)) {
                promise.add(type.superName).addAll(inherited(released, type.superName));
            }
        });
        // The processor reads these elements back from a library's classes.
        String marker = Classes.INTERNAL + "Generated";
        promise.add(marker).addAll(inherited(released, marker));
        return promise;
    }

    /** Returns what users can call on the released fixture's generated classes, and what its other jars link to. */
    static Promise ofGenerated(Classes released) {
        Promise promise = new Promise(new TreeMap<>());
        released.under("fixture/").forEach(type -> {
            if (released.isGenerated(type.name) && isPublic(type)) {
                promise.add(type.name).addAll(inherited(released, type.name));
                Member.declaredBy(type)
                        .filter(Promise::isCallable)
                        .map(Member.Declaration::member)
                        .filter(member -> !member.descriptor().contains(Classes.INTERNAL))
                        .forEach(promise.add(type.name)::add);
            }
            new Links(type)
                    .members().stream()
                            .filter(link -> released.isGenerated(link.owner()))
                            .filter(link -> !Classes.packageOf(link.owner()).equals(Classes.packageOf(type.name)))
                            .filter(link -> released.resolve(link.owner(), link.member())
                                    .isPresent())
                            .forEach(link -> promise.add(link.owner()).add(link.member()));
        });
        return promise;
    }

    private Set<Member> add(String type) {
        return members.computeIfAbsent(type, key -> new TreeSet<>(Comparator.comparing(Member::toString)));
    }

    /** Returns the public members that a class has from the runtime. */
    private static List<Member> inherited(Classes released, String name) {
        return released.supertypes(name).stream()
                .filter(type -> type.name.startsWith("dev/colonnade/"))
                .flatMap(Member::declaredBy)
                .filter(declared -> isCallable(declared) && !declared.is(Opcodes.ACC_STATIC))
                .map(Member.Declaration::member)
                .filter(member -> !member.isConstructor())
                .toList();
    }

    private static Optional<String> firstInternal(Classes released, String name) {
        return released.lineage(name).stream()
                .map(type -> type.name)
                .filter(Promise::isInternal)
                .findFirst();
    }

    private static boolean isCallable(Member.Declaration declared) {
        return declared.is(Opcodes.ACC_PUBLIC) && !declared.is(Opcodes.ACC_SYNTHETIC);
    }

    private static boolean isInternal(String name) {
        return name.startsWith(Classes.INTERNAL);
    }

    private static boolean isPublic(ClassNode type) {
        return (type.access & Opcodes.ACC_PUBLIC) != 0;
    }
}
