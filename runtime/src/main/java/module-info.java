/** The API of a world, and the logic that all generated worlds share. */
@SuppressWarnings("module") // The explorer is built after this module.
module dev.colonnade {
    requires transitive dev.colonnade.annotation;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports dev.colonnade;
    // Generated code lives in the user's module, and calls this package.
    exports dev.colonnade.internal;

    // The explorer reads the layers, and so works only with the runtime of its own version.
    exports dev.colonnade.internal.base to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.codec to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.column to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.event to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.hierarchy to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.json to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.replay to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.schedule to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.state to
            dev.colonnade.explorer;
    exports dev.colonnade.internal.storage to
            dev.colonnade.explorer;
}
