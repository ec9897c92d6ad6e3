/** A debugger in the browser, for development only. */
module dev.colonnade.explorer {
    requires transitive dev.colonnade;
    requires com.fasterxml.jackson.core;
    requires jdk.httpserver;
    requires jdk.management;
    requires jdk.unsupported;
    requires static org.jspecify;

    exports dev.colonnade.explorer;
}
