package dev.colonnade.sample.arena.data;

/** What a pickup does. */
public enum Gift {
    HEART(Figure.HEART, "+1 HEART"),
    FAN(Figure.FAN, "WIDER FAN"),
    HASTE(Figure.HASTE, "FASTER FIRE"),
    RICOCHET(Figure.RICOCHET, "RICOCHET"),
    BLADE(Figure.BLADE, "BLADE"),
    BOMB(Figure.BOMB, "BOOM!");

    private final Figure figure;
    private final String caption;

    Gift(Figure figure, String caption) {
        this.figure = figure;
        this.caption = caption;
    }

    public Figure figure() {
        return figure;
    }

    public String caption() {
        return caption;
    }
}
