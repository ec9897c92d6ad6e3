package dev.colonnade.release;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes a jar that holds only what a promise covers, for japicmp to compare. Each class in it declares its promised
 * members itself, so a member that moves to or from a superclass shows no change as long as it still links.
 */
final class Outline {
    private static final int EXTENSION = Opcodes.ACC_ABSTRACT | Opcodes.ACC_FINAL;
    private static final int HIDDEN = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE;

    private Outline() {}

    static Path write(Promise promise, Classes classes) {
        Map<String, byte[]> entries = new TreeMap<>();
        promise.members()
                .forEach((name, members) -> classes.find(name)
                        .ifPresent(type -> entries.put(name + ".class", Jars.bytes(outline(type, members, classes)))));
        return Jars.write(Folders.create("outline").resolve("outline.jar"), entries);
    }

    private static ClassNode outline(ClassNode type, Set<Member> members, Classes classes) {
        // Code that calls no constructor of a class cannot tell what in it is abstract or final.
        int ignored = members.stream().anyMatch(Member::isConstructor) ? 0 : EXTENSION;
        ClassNode outline = new ClassNode();
        outline.visit(Opcodes.V17, type.access & ~ignored, type.name, null, "java/lang/Object", null);
        for (Member member : members) {
            classes.resolve(type.name, member).ifPresent(declared -> {
                int access = declared.access() & ~HIDDEN;
                // The type variables of an inherited member belong to another class.
                String signature = classes.isGenerated(declared.owner()) ? declared.signature() : null;
                if (member.isMethod()) {
                    String[] exceptions = declared.exceptions().toArray(String[]::new);
                    outline.visitMethod(access & ~ignored, member.name(), member.descriptor(), signature, exceptions);
                } else {
                    outline.visitField(access, member.name(), member.descriptor(), signature, null);
                }
            });
        }
        return outline;
    }
}
