module game {
    requires dev.colonnade.explorer;
    requires java.net.http;
}
