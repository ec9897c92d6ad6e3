package dev.colonnade.processor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the manual's relative links. */
class LinksTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.colonnade.processor.docs.Page#all")
    void everyLinkLeadsToAFileAndAHeading(Page page) throws IOException {
        for (URI link : linksOn(page)) {
            Path file = target(page, link);
            assertThat(Files.exists(file)).as("%s links to %s", page, link).isTrue();
            if (link.getFragment() != null && Page.isMarkdown(file)) {
                assertThat(anchorsOf(Page.read(file)))
                        .as("%s links to %s", page, link)
                        .contains(link.getFragment());
            }
        }
    }

    @Test
    void theIndexLinksToEveryPage() throws IOException {
        Page index = Page.index();
        assertThat(linksOn(index).stream().map(link -> target(index, link)).toList())
                .containsAll(Page.all().stream()
                        .skip(1)
                        .map(Page::file)
                        .filter(file -> !file.equals(index.file()))
                        .toList());
    }

    private static List<URI> linksOn(Page page) {
        return Stream.concat(
                        page.find(Link.class).stream().map(Link::getDestination),
                        page.find(Image.class).stream().map(Image::getDestination))
                .map(URI::create)
                .filter(link -> !link.isAbsolute())
                .toList();
    }

    private static Path target(Page page, URI link) {
        return link.getPath().isEmpty()
                ? page.file()
                : page.file().resolveSibling(link.getPath()).normalize();
    }

    /** Returns the anchors that GitHub gives the page's headings. */
    private static List<String> anchorsOf(Page page) {
        TextContentRenderer text = TextContentRenderer.builder().build();
        return page.find(Heading.class).stream()
                .map(heading -> text.render(heading)
                        .strip()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
