module maths {
    requires transitive dev.colonnade;
    requires java.logging;

    exports maths;
}
