package dev.colonnade.processor.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** One parsed Markdown file of the manual. */
record Page(Path file, Node document) {
    /** Tests run in the processor's folder. */
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    /** Returns the README and every page under {@code docs}. */
    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(ROOT.resolve("README.md"))));
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            for (Path file : files.filter(Page::isMarkdown).sorted().toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    static Page index() throws IOException {
        return read(ROOT.resolve("docs/README.md"));
    }

    static boolean isMarkdown(Path file) {
        return file.toString().endsWith(".md");
    }

    static Page read(Path file) throws IOException {
        return new Page(file, PARSER.parse(Files.readString(file)));
    }

    /** Returns the nodes of one type, in reading order. */
    <N extends Node> List<N> find(Class<N> type) {
        return find(document, type);
    }

    static <N extends Node> List<N> find(Node parent, Class<N> type) {
        List<N> found = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
            found.addAll(find(child, type));
        }
        return found;
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString().replace('\\', '/');
    }
}
