package dev.colonnade.release;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Lists the ways in which a version breaks each part of the released API. */
final class ApiBreaks {
    private static final List<Path> FIXTURE = Program.released().jars();
    private static final Classes RELEASED = Classes.of(FIXTURE, Version.RELEASED);

    private ApiBreaks() {}

    static List<String> inPublicPackages(Version version) {
        return Japicmp.breaks(
                new Japicmp.Side(Version.RELEASED.library(), Version.RELEASED.runtime()),
                new Japicmp.Side(version.library(), version.runtime()),
                name -> !name.startsWith("dev.colonnade.internal."));
    }

    static List<String> inInternal(Version version) {
        Classes current = Classes.of(FIXTURE, version);
        return Stream.concat(compare(Promise.ofInternal(RELEASED), FIXTURE, version), unimplemented(current))
                .toList();
    }

    /** Compares the released fixture's generated classes with those in the given jars of it. */
    static List<String> inGeneratedClasses(List<Path> fixture, Version version) {
        return compare(Promise.ofGenerated(RELEASED), fixture, version).toList();
    }

    private static Stream<String> compare(Promise promise, List<Path> fixture, Version version) {
        Classes current = Classes.of(fixture, version);
        List<String> breaks = Japicmp.breaks(
                side(Outline.write(promise, RELEASED), FIXTURE, Version.RELEASED),
                side(Outline.write(promise, current), fixture, version),
                name -> true);
        return Stream.concat(breaks.stream(), lostSupertypes(promise, current));
    }

    private static Japicmp.Side side(Path outline, List<Path> fixture, Version version) {
        return new Japicmp.Side(
                List.of(outline),
                Stream.concat(fixture.stream(), version.runtime().stream()).toList());
    }

    /** Outlines have no supertypes, so japicmp cannot see this. Internal supertypes count only where promised too. */
    private static Stream<String> lostSupertypes(Promise promise, Classes current) {
        Set<String> promised = promise.members().keySet();
        return promised.stream()
                .flatMap(name -> RELEASED.supertypes(name).stream()
                        .skip(1)
                        .map(supertype -> supertype.name)
                        .filter(supertype -> promised.contains(supertype) || !supertype.startsWith(Classes.INTERNAL))
                        .filter(supertype -> current.find(name).isPresent() && !current.isBelow(name, supertype))
                        .map(supertype -> (name + ": no longer a " + supertype).replace('/', '.')));
    }

    /** Finds new abstract methods that released classes inherit, which fail only when something calls them. */
    private static Stream<String> unimplemented(Classes current) {
        return current.under("fixture/")
                .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0)
                .flatMap(type -> current.supertypes(type.name).stream()
                        .flatMap(Member::declaredBy)
                        .filter(declared -> declared.is(Opcodes.ACC_ABSTRACT))
                        .filter(declared -> current.resolve(type.name, declared.member())
                                .orElseThrow()
                                .is(Opcodes.ACC_ABSTRACT)))
                .map(declared -> declared.owner().replace('/', '.') + "."
                        + declared.member().name() + ": released classes do not implement it")
                .distinct();
    }
}
