package dev.colonnade.internal.base;

import dev.colonnade.ColonnadeException;
import java.util.Collection;
import java.util.Locale;

/** Words the error for a misspelt name. */
public final class Suggestions {
    private Suggestions() {}

    public static ColonnadeException unknown(String kind, String name, Collection<String> known) {
        String nearest = null;
        int least = Integer.MAX_VALUE;
        String wanted = name.toLowerCase(Locale.ROOT);
        for (String candidate : known) {
            String full = candidate.toLowerCase(Locale.ROOT);
            int distance = Math.min(distance(wanted, full), distance(wanted, full.substring(full.indexOf('.') + 1)));
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        String advice = nearest == null ? "There are none." : "Did you mean \"" + nearest + "\"?";
        return new ColonnadeException("No " + kind + " is named \"" + name + "\". " + advice);
    }

    /** Counts the insertions, deletions and substitutions between two names. */
    private static int distance(String a, String b) {
        int[] costs = new int[b.length() + 1];
        for (int j = 0; j < costs.length; j++) {
            costs[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j < costs.length; j++) {
                int substituted = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(substituted, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[b.length()];
    }
}
