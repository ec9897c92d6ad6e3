package dev.colonnade.explorer;

import dev.colonnade.explorer.cli.CommandLine;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;

/** The command line: opens a recording as a timeline, or compares two saves. See {@code --help}. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with 1 if two saves differ, or with 2 after a fault. */
    public static void main(String[] args) {
        System.exit(CommandLine.run(List.of(args), writer(System.out), writer(System.err)));
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(stream, true, Charset.defaultCharset());
    }
}
