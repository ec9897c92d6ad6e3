package dev.colonnade.sample.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A reader's project as it stands at the end of one section of a page.
 *
 * @param files the text of each file, by its path in the project
 * @param command the last command that the page has given so far, or nothing
 * @param output what this section says that the program prints, or nothing
 */
public record Step(String title, Map<String, String> files, String command, String output) {
    void writeTo(Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    @Override
    public String toString() {
        return title;
    }
}
