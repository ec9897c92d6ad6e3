package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** Generated classes keep their names, the members that users call, and those that other jars link to. */
class GeneratedApiTest {
    @Test
    void nothingIsBroken() {
        Program rebuilt = Program.rebuilt(Version.CURRENT, EnumSet.allOf(Layer.class));

        assertThat(ApiBreaks.inGeneratedClasses(rebuilt.jars(), Version.CURRENT))
                .isEmpty();
    }

    @Test
    void aRemovedAccessorIsABreakEvenIfTheFixtureDoesNotCallIt() {
        assertThat(breaksAfter(edit -> edit.removeMethod("fixture/data/DeathTable", "whereY")))
                .containsExactly("fixture.data.DeathTable.whereY(): METHOD_REMOVED");
    }

    @Test
    void aRemovedClassIsABreak() {
        assertThat(breaksAfter(edit -> edit.removeClass("fixture/middle/MiddleSystem")))
                .contains("fixture.middle.MiddleSystem: CLASS_REMOVED");
    }

    @Test
    void aRemovedLoopIsABreak() {
        assertThat(breaksAfter(edit -> edit.removeMethod("fixture/rules/MotionLoops", "blowFused")))
                .singleElement(InstanceOfAssertFactories.STRING)
                .startsWith("fixture.rules.MotionLoops.blowFused(");
    }

    @Test
    void aLostInheritedMethodIsABreak() {
        assertThat(breaksAfter(edit -> edit.type("fixture/data/CrateTable").superName = "java/lang/Object"))
                .contains("fixture.data.CrateTable.entity(int): METHOD_REMOVED");
    }

    @Test
    void aChangedTypeArgumentIsABreak() {
        assertThat(breaksAfter(edit -> edit.method("fixture/data/CargoRef", "tags").signature =
                        "()Ljava/util/List<Ljava/lang/Long;>;"))
                .contains("fixture.data.CargoRef.tags(): METHOD_RETURN_TYPE_GENERICS_CHANGED");
    }

    @Test
    void plumbingMayLeaveAGeneratedClass() {
        assertThat(breaksAfter(edit -> {
                    edit.removeMethod("fixture/data/PositionRef", "bind");
                    edit.removeMethod("fixture/data/PositionColumns", "allocate");
                    edit.removeMethod("fixture/base/BaseWorld", "runPhase");
                    edit.removeMethod("fixture/base/BaseWorld$Builder", "newWorld");
                }))
                .isEmpty();
    }

    private static List<String> breaksAfter(Consumer<JarEdit> change) {
        return ApiBreaks.inGeneratedClasses(JarEdit.apply(Program.released().jars(), change), Version.RELEASED);
    }
}
