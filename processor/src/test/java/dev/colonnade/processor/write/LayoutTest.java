package dev.colonnade.processor.write;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String LONG = "x".repeat(60);

    @Test
    void joinsWhatFitsOnOneLine() {
        assertThat(Layout.of("    move(new Position(a,\n            b));\n"))
                .isEqualTo("    move(new Position(a, b));\n");
    }

    @Test
    void breaksTheOutermostListAndKeepsTypeArgumentsWhole() {
        assertThat(Layout.of("void f(Map<A, B> " + LONG + ", Map<C, D> " + LONG + ") {\n"))
                .isEqualTo("void f(\n        Map<A, B> " + LONG + ",\n        Map<C, D> " + LONG + ") {\n");
    }

    @Test
    void neverBreaksOrCountsInsideAString() {
        String literal = "\"(" + LONG + "\\\", \\\\\"";
        assertThat(Layout.of("f(" + literal + ", " + literal + ");\nnext();\n"))
                .isEqualTo("f(\n        " + literal + ",\n        " + literal + ");\nnext();\n");
    }

    @Test
    void wrapsJavadocOutsideItsTags() {
        assertThat(Layout.of(" * " + LONG + " {@link " + LONG + "} ends.\n"))
                .isEqualTo(" * " + LONG + "\n * {@link " + LONG + "} ends.\n");
    }

    @Test
    void putsJavadocOnOneLineOnlyWhereItFits() {
        assertThat(Layout.of("    /**\n     * Costs $1.\n     */\n")).isEqualTo("    /** Costs $1. */\n");
        String tooLong = "/**\n * " + "x".repeat(115) + "\n */\n";
        assertThat(Layout.of(tooLong)).isEqualTo(tooLong);
    }

    @Test
    void joinsFieldsButNotWhatFollowsThem() {
        assertThat(Layout.of("    private int a;\n\n    private int b;\n\n    private A() {\n"))
                .isEqualTo("    private int a;\n    private int b;\n\n    private A() {\n");
    }

    @Test
    void leavesALineThatHasNowhereToBreak() {
        String source = " * " + LONG.repeat(3) + "\nint " + LONG.repeat(3) + "();\n";
        assertThat(Layout.of(source)).isEqualTo(source);
    }
}
