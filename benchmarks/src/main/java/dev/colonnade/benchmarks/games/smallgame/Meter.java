package dev.colonnade.benchmarks.games.smallgame;

/** What each of the game's components holds. Digests read them through this interface, and no system does. */
interface Meter {
    float DT = 0.5f;

    float level();

    float rate();

    int age();

    /** Rates differ, so that a system which reads the wrong component or the wrong entity changes the result. */
    static float rateOf(int entity, int component) {
        return 1 + component + entity % 7 / 8f;
    }
}
