package dev.colonnade.release;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Lists the released features that some layers of the fixture leave unused. Each list comes from the release's jars. */
final class FixtureGaps {
    private static final String TERM = "dev/colonnade/processor/model/Term";
    private static final String ROLE = "dev/colonnade/processor/model/Role";

    private final List<Layer> layers;
    private final Classes classes;
    private final List<Links> written;

    /** Looks at the layers up to and including the given one. */
    FixtureGaps(Layer last) {
        layers = List.of(Layer.values()).subList(0, last.below().size() + 1);
        classes = Classes.of(Program.released().jars().subList(0, layers.size()), Version.RELEASED);
        written = classes.under("fixture/")
                .filter(type -> !classes.isGenerated(type.name))
                .map(Links::new)
                .toList();
    }

    /** Returns the public types, annotations included, that the fixture's own source does not use. */
    List<String> types() {
        Set<String> used = union(written, Links::types);
        return api().map(type -> type.name).filter(name -> !used.contains(name)).toList();
    }

    /** Returns the annotation elements to which it gives no value. */
    List<String> annotationElements() {
        Set<String> used = union(written, Links::elements);
        return api().filter(type -> (type.access & Opcodes.ACC_ANNOTATION) != 0)
                .flatMap(type -> type.methods.stream().map(method -> type.name + "." + method.name))
                .filter(element -> !used.contains(element))
                .toList();
    }

    /** Returns the methods of public types that it neither calls nor implements. */
    List<String> methods() {
        Set<Links.Link> used = union(written, Links::members);
        return api().filter(type -> (type.access & (Opcodes.ACC_ANNOTATION | Opcodes.ACC_ENUM)) == 0)
                .flatMap(Member::declaredBy)
                .filter(declared -> declared.is(Opcodes.ACC_PUBLIC) && !declared.is(Opcodes.ACC_SYNTHETIC))
                .filter(declared ->
                        declared.member().isMethod() && !declared.member().isConstructor())
                .filter(declared -> used.stream().noneMatch(link -> reaches(link, declared)))
                .map(declared -> declared.owner() + "." + declared.member())
                .toList();
    }

    /** Returns the members of {@code internal} that generated code could reach, but that are not promised. */
    List<String> internalMembers() {
        Set<Member.Declaration> promised = Promise.ofInternal(classes).members().entrySet().stream()
                .flatMap(type ->
                        type.getValue().stream().flatMap(member -> classes.resolve(type.getKey(), member).stream()))
                .collect(Collectors.toSet());
        return classes.under(Classes.INTERNAL)
                .filter(type -> (type.access & Opcodes.ACC_PUBLIC) != 0)
                .flatMap(Member::declaredBy)
                .filter(declared ->
                        declared.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED) && !declared.is(Opcodes.ACC_SYNTHETIC))
                .filter(declared -> !promised.contains(declared) && !implementsPublicMethod(declared))
                .map(declared -> declared.owner() + "." + declared.member())
                .toList();
    }

    /** Returns the kinds of parameter and result that no system has, by watching the released processor read them. */
    List<String> roles() throws ReflectiveOperationException {
        Version watched = Version.RELEASED.withProcessor(FixtureGaps::recordRoles);
        ClassLoader loader = watched.processorLoader();
        Set<Object> seen = new HashSet<>();
        loader.loadClass(TERM.replace('/', '.')).getField("seen").set(null, seen);
        for (Layer layer : layers) {
            Compilation.ofModule(watched, layer, Program.released().jarsBelow(layer));
        }
        return Stream.of(loader.loadClass(ROLE.replace('/', '.')).getEnumConstants())
                .filter(role -> !seen.contains(role))
                .map(Object::toString)
                .toList();
    }

    /** Makes each new {@code Term} add its role, which is its first argument, to a static set. */
    private static void recordRoles(JarEdit edit) {
        edit.type(TERM).visitField(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "seen", "Ljava/util/Set;", null, null);
        MethodNode code = new MethodNode();
        code.visitFieldInsn(Opcodes.GETSTATIC, TERM, "seen", "Ljava/util/Set;");
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, "java/util/Set", "add", "(Ljava/lang/Object;)Z", true);
        code.visitInsn(Opcodes.POP);
        edit.method(TERM, "<init>").instructions.insert(code.instructions);
    }

    /** Such a method is called through the public type that declares it. */
    private boolean implementsPublicMethod(Member.Declaration declared) {
        return !declared.member().isConstructor()
                && classes.supertypes(declared.owner()).stream()
                        .filter(type -> !type.name.startsWith(Classes.INTERNAL))
                        .flatMap(Member::declaredBy)
                        .anyMatch(inherited -> inherited.member().equals(declared.member()));
    }

    private boolean reaches(Links.Link link, Member.Declaration declared) {
        return link.member().name().equals(declared.member().name())
                && parameters(link.member()).equals(parameters(declared.member()))
                && (link.owner().equals(declared.owner()) || classes.isBelow(link.owner(), declared.owner()));
    }

    /** An override may narrow the result, so only the parameters tell overloads apart. */
    private static String parameters(Member member) {
        return member.descriptor().substring(0, member.descriptor().indexOf(')') + 1);
    }

    private Stream<ClassNode> api() {
        return classes.under("dev/colonnade/")
                .filter(type -> !type.name.startsWith(Classes.INTERNAL) && (type.access & Opcodes.ACC_PUBLIC) != 0);
    }

    private static <T> Set<T> union(List<Links> links, Function<Links, Set<T>> part) {
        return links.stream().flatMap(each -> part.apply(each).stream()).collect(Collectors.toSet());
    }
}
