package dev.colonnade.release;

import static dev.colonnade.release.Classes.INTERNAL;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;

/** The internal package keeps what released classes link to, and what users inherit from it. The rest may change. */
class InternalApiTest {
    @Test
    void nothingIsBroken() {
        assertThat(ApiBreaks.inInternal(Version.CURRENT)).isEmpty();
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(textBlock = """
            Lane,       parentRow,  called
            BaseWorld,  ranFused,   called through a generated subclass
            RecordType, isTracked,  only overridden
            BaseWorld,  runFused,   overridden and called
            ViewCursor, sortByLong, inherited by users
            Generated,  systems,    read by the processor
            """)
    void aRemovedMethodIsABreak(String owner, String method, String use) {
        assertThat(breaksAfter(edit -> edit.removeMethod(INTERNAL + owner, method)))
                .as("a method that is " + use)
                .anyMatch(line -> line.contains("." + method + "(") && line.endsWith("METHOD_REMOVED"));
    }

    @Test
    void aRemovedFieldIsABreak() {
        assertThat(breaksAfter(edit -> edit.type(INTERNAL + "RowRef").fields.clear()))
                .containsExactly("dev.colonnade.internal.RowRef.row: FIELD_REMOVED");
    }

    @Test
    void aRemovedClassIsABreakEvenIfOnlyDescriptorsNameIt() {
        assertThat(breaksAfter(edit -> edit.removeClass(INTERNAL + "Reach")))
                .contains("dev.colonnade.internal.Reach: CLASS_REMOVED");
    }

    @Test
    void aHiddenClassIsABreak() {
        assertThat(breaksAfter(edit -> edit.type(INTERNAL + "Handles").access &= ~Opcodes.ACC_PUBLIC))
                .anyMatch(line -> line.startsWith("dev.colonnade.internal.Handles: CLASS_"));
    }

    @Test
    void anOverriddenMethodThatBecomesFinalIsABreak() {
        assertThat(breaksAfter(edit -> edit.method(INTERNAL + "BaseWorld", "runPhase").access |= Opcodes.ACC_FINAL))
                .containsExactly("dev.colonnade.internal.BaseWorld.runPhase(int): METHOD_NOW_FINAL");
    }

    @Test
    void aNewAbstractMethodIsABreak() {
        assertThat(breaksAfter(edit -> edit.addAbstractMethod(INTERNAL + "RecordColumns", "added")))
                .containsExactly("dev.colonnade.internal.RecordColumns.added: released classes do not implement it");
    }

    @Test
    void aLostInterfaceIsABreak() {
        assertThat(breaksAfter(
                        edit -> edit.type(INTERNAL + "RowRange").interfaces.clear()))
                .contains("dev.colonnade.internal.RowRange: no longer a dev.colonnade.Rows");
    }

    @Test
    void aMethodMayMoveToANewSuperclass() {
        assertThat(breaksAfter(edit -> edit.insertSuperclass(INTERNAL + "Table", INTERNAL + "storage/Rows")
                        .methods
                        .add(edit.removeMethod(INTERNAL + "Table", "ids"))))
                .isEmpty();
    }

    @Test
    void anAbstractMethodMayGetABody() {
        assertThat(breaksAfter(edit -> edit.implement(INTERNAL + "RowRef", "bind")))
                .isEmpty();
    }

    @Test
    void classesThatNothingLinksToMayVanish() {
        Classes released = Classes.of(Program.released().jars(), Version.RELEASED);
        Set<String> needed = Promise.ofInternal(released).members().keySet().stream()
                .flatMap(name -> released.supertypes(name).stream())
                .map(type -> type.name)
                .collect(Collectors.toSet());
        List<String> others = released.under(INTERNAL)
                .map(type -> type.name)
                .filter(name -> !needed.contains(name))
                .toList();

        assertThat(others).isNotEmpty();
        assertThat(breaksAfter(edit -> others.forEach(edit::removeClass))).isEmpty();
    }

    @Test
    void aSuperclassThatNothingNamesMayVanish() {
        assertThat(breaksAfter(edit -> edit.type(INTERNAL + "ViewType").superName = "java/lang/Object"))
                .isEmpty();
    }

    private static List<String> breaksAfter(Consumer<JarEdit> change) {
        return ApiBreaks.inInternal(Version.RELEASED.withRuntime(change));
    }
}
