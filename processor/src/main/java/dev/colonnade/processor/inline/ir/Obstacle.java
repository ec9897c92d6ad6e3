package dev.colonnade.processor.inline.ir;

/**
 * What stopped a translation, or a vector loop.
 *
 * @param what a predicate, such as "has a try statement"
 */
public record Obstacle(Place place, String what) {
    public String text() {
        return (place.isKnown() ? place.text() : "the loop") + " " + what;
    }
}
