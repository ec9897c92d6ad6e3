package game;

import dev.colonnade.annotation.World;

@World(systems = Rules.class)
interface Game {}
