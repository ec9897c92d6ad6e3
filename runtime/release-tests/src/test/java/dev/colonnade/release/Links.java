package dev.colonnade.release;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** The types and members that one class file names. */
final class Links {
    /** A member, with the class through which it is named. That class may only inherit it. */
    record Link(String owner, Member member) {}

    private final Set<String> types = new TreeSet<>();
    private final Set<Link> members = new HashSet<>();
    private final Set<Link> overrides = new HashSet<>();
    private final Set<String> elements = new TreeSet<>();

    Links(ClassNode type) {
        // The remapper is shown every name in the class file. It changes none.
        type.accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                types.add(name);
                return name;
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                members.add(new Link(owner, new Member(name, descriptor)));
                return name;
            }

            @Override
            public String mapFieldName(String owner, String name, String descriptor) {
                members.add(new Link(owner, new Member(name, descriptor)));
                return name;
            }

            @Override
            public String mapAnnotationAttributeName(String descriptor, String name) {
                elements.add(Type.getType(descriptor).getInternalName() + "." + name);
                return name;
            }
        }));

        Member.declaredBy(type)
                .filter(declared ->
                        declared.member().isMethod() && !declared.member().isConstructor())
                .filter(declared -> !declared.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC))
                .forEach(declared -> overrides.add(new Link(type.superName, declared.member())));
    }

    Set<String> types() {
        return types;
    }

    /** Returns the members that it uses or declares. */
    Set<Link> members() {
        return members;
    }

    /** Returns its instance methods as members of its superclass. One that overrides nothing does not resolve. */
    Set<Link> overrides() {
        return overrides;
    }

    /** Returns the annotation elements that it gives a value, each as {@code annotation.element}. */
    Set<String> elements() {
        return elements;
    }
}
