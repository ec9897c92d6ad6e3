package dev.colonnade.worlds.growth;

import dev.colonnade.worlds.InstrumentingLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Loads the runtime and the tests' worlds anew, with a call of {@link Steps#step} before each branch. */
final class CountingLoader extends InstrumentingLoader {
    CountingLoader() {
        super(CountingLoader.class);
    }

    @Override
    protected boolean isShared(String name) {
        return name.equals(Steps.class.getName());
    }

    @Override
    protected byte[] rewrite(String name, byte[] code) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(code).accept(new Branches(writer), 0);
        return writer.toByteArray();
    }

    private static final class Branches extends ClassVisitor {
        Branches(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
            return new MethodVisitor(api, super.visitMethod(access, name, type, generic, thrown)) {
                @Override
                public void visitJumpInsn(int opcode, Label label) {
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC, Steps.class.getName().replace('.', '/'), "step", "()V", false);
                    super.visitJumpInsn(opcode, label);
                }
            };
        }
    }
}
