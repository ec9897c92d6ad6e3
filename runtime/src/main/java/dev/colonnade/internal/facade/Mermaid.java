package dev.colonnade.internal.facade;

import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import java.util.HashMap;
import java.util.Map;

/** Writes the phases' dependency graphs as a Mermaid flowchart. Users' names appear only in escaped labels. */
final class Mermaid {
    private Mermaid() {}

    static String of(Phase[] phases) {
        StringBuilder text = new StringBuilder("flowchart TD\n");
        for (Phase phase : phases) {
            text.append("  subgraph p")
                    .append(phase.index())
                    .append('[')
                    .append(label(phase.name()))
                    .append("]\n");
            Map<String, String> nodes = new HashMap<>();
            for (ScheduledSystem system : phase.systems()) {
                nodes.put(system.spec().name, "s" + system.spec().index);
                text.append("    s")
                        .append(system.spec().index)
                        .append('[')
                        .append(label(system.spec().name))
                        .append("]\n");
            }
            for (ScheduledSystem system : phase.systems()) {
                for (Map.Entry<String, String> edge : system.spec().after.entrySet()) {
                    text.append("    ").append(nodes.get(edge.getKey()));
                    text.append(" -->|")
                            .append(label(edge.getValue()))
                            .append("| s")
                            .append(system.spec().index)
                            .append('\n');
                }
            }
            text.append("  end\n");
        }
        return text.toString();
    }

    /** Quotes text. Even inside quotes, Mermaid reads {@code $$} as mathematics and {@code _} as Markdown. */
    private static String label(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int point = text.codePointAt(i);
            if (Character.isLetterOrDigit(point) || " .,".indexOf(point) >= 0) {
                quoted.appendCodePoint(point);
            } else {
                quoted.append('#').append(point).append(';');
            }
        }
        return quoted.append('"').toString();
    }
}
