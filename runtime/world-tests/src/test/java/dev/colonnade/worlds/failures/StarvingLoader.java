package dev.colonnade.worlds.failures;

import dev.colonnade.worlds.InstrumentingLoader;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Loads the runtime and the tests' worlds anew, with a call of {@link Starvation#allocate} at each allocation. */
final class StarvingLoader extends InstrumentingLoader {
    /** The methods of {@code java.util} that may allocate. */
    private static final Set<String> GROWING =
            Set.of("copyOf", "asList", "add", "put", "putIfAbsent", "computeIfAbsent", "merge", "iterator", "clone");

    StarvingLoader() {
        super(StarvingLoader.class);
    }

    @Override
    protected boolean isShared(String name) {
        return name.startsWith(Starvation.class.getName());
    }

    @Override
    protected byte[] rewrite(String name, byte[] code) {
        return name.startsWith(StarvedCalls.class.getName()) ? code : instrument(code);
    }

    private static byte[] instrument(byte[] code) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new Allocations(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(code).accept(methods, 0);
        return writer.toByteArray();
    }

    private static final class Allocations extends MethodVisitor {
        Allocations(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            // Afterwards, since stack frames name a new object by the place of its instruction.
            super.visitTypeInsn(opcode, type);
            step(opcode == Opcodes.NEW || opcode == Opcodes.ANEWARRAY);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            step(opcode == Opcodes.NEWARRAY);
            super.visitIntInsn(opcode, operand);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            step(owner.startsWith("java/util/") && GROWING.contains(name));
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
            step(!type.startsWith("()"));
            super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
        }

        private void step(boolean allocates) {
            if (allocates) {
                String owner = Starvation.class.getName().replace('.', '/');
                super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "allocate", "()V", false);
            }
        }
    }
}
