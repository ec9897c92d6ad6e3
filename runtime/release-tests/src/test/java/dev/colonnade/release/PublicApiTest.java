package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

/** The public packages keep the released API. */
class PublicApiTest {
    @Test
    void nothingIsBroken() {
        assertThat(ApiBreaks.inPublicPackages(Version.CURRENT)).isEmpty();
    }

    @Test
    void aRemovedMethodIsABreak() {
        assertThat(breaksAfter(edit -> edit.removeMethod("dev/colonnade/FixedStep", "fraction")))
                .containsExactly("dev.colonnade.FixedStep.fraction(): METHOD_REMOVED");
    }

    @Test
    void aRemovedAnnotationIsABreak() {
        assertThat(breaksAfter(edit -> edit.removeClass("dev/colonnade/annotation/Tracked")))
                .contains("dev.colonnade.annotation.Tracked: CLASS_REMOVED");
    }

    @Test
    void aNewAbstractMethodIsABreak() {
        assertThat(breaksAfter(edit -> edit.addAbstractMethod("dev/colonnade/Cursor", "added")))
                .containsExactly("dev.colonnade.Cursor.added(): METHOD_ADDED_TO_INTERFACE");
    }

    @Test
    void aChangedTypeArgumentIsABreak() {
        assertThat(breaksAfter(edit -> edit.method("dev/colonnade/Query", "entities").signature =
                        "()Ljava/util/List<Ljava/lang/Long;>;"))
                .containsExactly("dev.colonnade.Query.entities(): METHOD_RETURN_TYPE_GENERICS_CHANGED");
    }

    @Test
    void aDefaultMethodIsNoBreakWhetherNewOrOnceAbstract() {
        assertThat(breaksAfter(edit -> {
                    edit.addAbstractMethod("dev/colonnade/Lookup", "added");
                    edit.implement("dev/colonnade/Lookup", "added");
                    edit.implement("dev/colonnade/Lookup", "find");
                }))
                .isEmpty();
    }

    @Test
    void aNewAnnotationElementIsABreakUnlessItHasADefault() {
        String view = "dev/colonnade/annotation/View";
        assertThat(breaksAfter(edit -> {
                    edit.type(view)
                            .visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT, "required", "()I", null, null);
                    edit.type(view)
                            .visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT, "optional", "()I", null, null);
                    edit.method(view, "optional").annotationDefault = 1;
                }))
                .singleElement(InstanceOfAssertFactories.STRING)
                .startsWith("dev.colonnade.annotation.View.required()");
    }

    private static List<String> breaksAfter(Consumer<JarEdit> change) {
        return ApiBreaks.inPublicPackages(Version.RELEASED.withRuntime(change));
    }
}
