package game;

import dev.colonnade.annotation.Component;

@Component
record Score(int points) {}
