package dev.colonnade.sample.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkthroughTest {
    private static final String CLASS = """
            class A {
                void kept() {
                }

                @Deprecated
                void old() {
                    kept();
                }
            }
            """;
    private static final String FIRST = "## One\n" + block("Create `A.java`:", "java", CLASS);

    @Test
    void eachStepHasTheEditsSoFarAndItsOwnOutput() {
        List<Step> steps = Walkthrough.stepsOf(FIRST
                + block("Run it:", "sh", "go\n")
                + block("It prints:", "text", "one\n")
                + "## Two\n"
                + block("Replace the method `old` in\n`A.java`:", "java", "    int replaced;\n")
                + block("Add this to `A.java`, before its last brace:", "java", "    int added;\n")
                + "## The end\n");

        String edited = "class A {\n    void kept() {\n    }\n\n    int replaced;\n\n    int added;\n}\n";
        assertThat(steps)
                .containsExactly(
                        new Step("One", Map.of("A.java", CLASS), "go", "one\n"),
                        new Step("Two", Map.of("A.java", edited), "go", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Write this somewhere:                        | java | nothing says where this goes
            Create `A.java`:                             | java | A.java exists already
            Replace all of `B.java`:                     | java | B.java does not exist
            Add this to `B.java`, before its last brace: | java | B.java does not exist
            Replace the method `gone` in `A.java`:       | java | A.java has no method gone
            It prints:                                   | text | it shows output, but no code
            """)
    void whatAReaderCouldNotFollowIsRefused(String sentence, String language, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Walkthrough.stepsOf(FIRST + "## Two\n" + block(sentence, language, "code\n")))
                .withMessageStartingWith("In \"Two\", " + reason);
    }

    private static String block(String sentence, String language, String code) {
        return sentence + "\n\n```" + language + "\n" + code + "```\n\n";
    }
}
