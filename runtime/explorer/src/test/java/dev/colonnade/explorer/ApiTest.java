package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The methods of {@link Explorer} that releases must keep. */
class ApiTest {
    @Test
    void theSignaturesAreAsCommitted() {
        Stream<String> signatures = Stream.of(Explorer.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::toGenericString)
                .map(signature -> signature.replaceAll("\\b([a-z]+\\.)+", ""));

        assertThat(signatures)
                .as("A line may be added. Changing or removing a released one breaks users")
                .containsExactlyInAnyOrder(
                        "public static Explorer Explorer.open(EcsWorld)",
                        "public static Explorer Explorer.open(EcsWorld,int)",
                        "public static Explorer Explorer.open(EcsWorld,int,Consumer<String>)",
                        "public boolean Explorer.frame()",
                        "public Explorer Explorer.keepHistory(int)",
                        "public Explorer Explorer.spareScratch(Object)",
                        "public void Explorer.follow(EcsWorld)",
                        "public void Explorer.close()");
    }
}
