package dev.colonnade.release;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Changes classes in copies of jars, to show what a check makes of the change. A missing target is an error. */
final class JarEdit {
    private final Map<Path, Map<String, byte[]>> jars = new LinkedHashMap<>();
    private final Map<String, ClassNode> opened = new HashMap<>();

    private JarEdit(List<Path> originals) {
        originals.forEach(jar -> jars.put(jar, Jars.read(jar)));
    }

    static List<Path> apply(List<Path> originals, Consumer<JarEdit> change) {
        JarEdit edit = new JarEdit(originals);
        change.accept(edit);
        edit.opened.forEach((name, type) -> edit.jarOf(name).put(name + ".class", Jars.bytes(type)));
        return originals.stream()
                .map(jar -> Jars.write(
                        Folders.create("edited").resolve(jar.getFileName()), edit.jars.getOrDefault(jar, Map.of())))
                .toList();
    }

    ClassNode type(String name) {
        return opened.computeIfAbsent(name, key -> Jars.parse(jarOf(name).get(name + ".class")));
    }

    /** Returns the first method of that name that is not a bridge. */
    MethodNode method(String owner, String name) {
        return type(owner).methods.stream()
                .filter(method -> method.name.equals(name) && (method.access & Opcodes.ACC_BRIDGE) == 0)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(owner + " has no method " + name + "."));
    }

    MethodNode removeMethod(String owner, String name) {
        MethodNode method = method(owner, name);
        type(owner).methods.remove(method);
        return method;
    }

    void addAbstractMethod(String owner, String name) {
        type(owner).methods.add(new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT, name, "()V", null, null));
    }

    /** Gives an abstract method a body that throws. */
    void implement(String owner, String name) {
        MethodNode method = method(owner, name);
        method.access &= ~Opcodes.ACC_ABSTRACT;
        method.visitInsn(Opcodes.ACONST_NULL);
        method.visitInsn(Opcodes.ATHROW);
    }

    void removeClass(String name) {
        opened.remove(name);
        jarOf(name).remove(name + ".class");
    }

    /** Puts an empty class between a class and its superclass. It has no constructor, so it is only for comparing. */
    ClassNode insertSuperclass(String owner, String name) {
        ClassNode child = type(owner);
        ClassNode parent = new ClassNode();
        parent.visit(child.version, Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT, name, null, child.superName, null);
        child.superName = name;
        jarOf(owner).put(name + ".class", Jars.bytes(parent));
        return type(name);
    }

    /** Makes a method that returns a {@code long} return its negative. */
    void negateResult(String owner, String name) {
        InsnList code = method(owner, name).instructions;
        List<AbstractInsnNode> returns = Stream.of(code.toArray())
                .filter(instruction -> instruction.getOpcode() == Opcodes.LRETURN)
                .toList();
        if (returns.isEmpty()) {
            throw new IllegalArgumentException(name + " returns no long.");
        }
        returns.forEach(instruction -> code.insertBefore(instruction, new InsnNode(Opcodes.LNEG)));
    }

    /** Replaces a string constant in every class that holds it, wherever a release keeps those classes. */
    void replaceString(String from, String to) {
        List<ClassNode> changed = new ArrayList<>();
        jars.values()
                .forEach(entries -> entries.forEach((name, bytes) -> {
                    if (name.startsWith("dev/colonnade/") && name.endsWith(".class")) {
                        ClassNode type = Jars.parse(bytes);
                        if (replaceString(type, from, to)) {
                            changed.add(type);
                        }
                    }
                }));
        if (changed.isEmpty()) {
            throw new IllegalArgumentException("No class holds the string " + from + ".");
        }
        changed.forEach(type -> jarOf(type.name).put(type.name + ".class", Jars.bytes(type)));
    }

    void removeExport(String packageName) {
        for (Map<String, byte[]> entries : jars.values()) {
            byte[] descriptor = entries.get("module-info.class");
            if (descriptor != null) {
                ClassNode info = Jars.parse(descriptor);
                if (info.module.exports.removeIf(export -> export.packaze.equals(packageName))) {
                    entries.put("module-info.class", Jars.bytes(info));
                    return;
                }
            }
        }
        throw new IllegalArgumentException("No module exports " + packageName + ".");
    }

    private static boolean replaceString(ClassNode type, String from, String to) {
        boolean found = false;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode code : method.instructions) {
                if (code instanceof LdcInsnNode load && load.cst.equals(from)) {
                    load.cst = to;
                    found = true;
                } else if (code instanceof InvokeDynamicInsnNode concatenation) {
                    found |= Collections.replaceAll(Arrays.asList(concatenation.bsmArgs), from, to);
                }
            }
        }
        return found;
    }

    private Map<String, byte[]> jarOf(String name) {
        return jars.values().stream()
                .filter(entries -> entries.containsKey(name + ".class"))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No jar holds " + name + "."));
    }
}
