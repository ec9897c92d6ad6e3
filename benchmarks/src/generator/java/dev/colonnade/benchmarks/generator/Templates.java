package dev.colonnade.benchmarks.generator;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pieces of source text that both writers need. */
final class Templates {
    private Templates() {}

    /** Joins the texts for the numbers below {@code count}. */
    static String each(int count, String separator, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(separator));
    }

    /**
     * Returns a system of artemis-odb in its fastest form, which loops over the raw ids and makes no virtual call per
     * entity.
     *
     * @param before what is read once a tick
     * @param body what is done for the entity {@code id}
     */
    static String artemisSystem(String name, String aspect, String fields, String before, String body) {
        return """
                static final class %1$s extends BaseEntitySystem {
                %3$s
                    %1$s() {
                        super(%2$s);
                    }

                    @Override
                    protected void processSystem() {
                        IntBag entities = getEntityIds();
                        int[] data = entities.getData();
                        %4$s
                        for (int i = 0, end = entities.size(); i < end; i++) {
                            int id = data[i];
                %5$s        }
                    }
                }
                """.formatted(name, aspect, fields.indent(4), before, body.indent(12))
                .indent(4);
    }
}
