package dev.colonnade.sample.arena.rules;

import static dev.colonnade.sample.arena.data.Breed.BAT;
import static dev.colonnade.sample.arena.data.Breed.BLOB;
import static dev.colonnade.sample.arena.data.Breed.RAM;
import static dev.colonnade.sample.arena.data.Breed.SLIME;
import static dev.colonnade.sample.arena.data.Breed.WATCHER;

import dev.colonnade.sample.arena.data.Breed;
import dev.colonnade.sample.arena.data.Gift;
import dev.colonnade.sample.arena.data.Stadium;
import java.util.List;

/** Twenty seconds of the game: the gift at its start, the enemies that come in each second, and their breeds. */
public record Wave(String title, Gift gift, float perSecond, List<Breed> breeds) {
    public static final int TICKS = 20 * Stadium.TICKS_PER_SECOND;

    /** The last brings the king, and lasts until he falls. A breed that is listed twice comes twice as often. */
    public static final List<Wave> ALL = List.of(
            new Wave("SLIMES", Gift.HASTE, 1.3f, List.of(SLIME)),
            new Wave("WINGS", Gift.FAN, 2.1f, List.of(SLIME, BAT, BAT)),
            new Wave("THEY SPLIT", Gift.BLADE, 2.2f, List.of(SLIME, SLIME, BAT, BAT, BLOB)),
            new Wave("THEY SHOOT", Gift.RICOCHET, 2.8f, List.of(SLIME, SLIME, BAT, BAT, WATCHER, WATCHER, BLOB)),
            new Wave("STAMPEDE", Gift.FAN, 3.6f, List.of(SLIME, SLIME, BAT, BAT, RAM, RAM, WATCHER, BLOB)),
            new Wave("THE KING", Gift.HEART, 2.6f, List.of(SLIME, SLIME, BAT, BAT, RAM, WATCHER)));

    /** Returns the wave of this number, counted from 1. */
    public static Wave of(int number) {
        return ALL.get(Math.max(1, Math.min(ALL.size(), number)) - 1);
    }
}
