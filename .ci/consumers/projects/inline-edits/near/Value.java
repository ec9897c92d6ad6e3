package near;

import dev.colonnade.annotation.Component;

@Component
public record Value(int n) {}
