package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/** Replaces a file so that, whatever fails, it is either as it was or whole and on the disk. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /** What goes into the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path path, Content content) throws IOException {
        boolean interrupted = Interrupts.setAside();
        try {
            replace(path, content);
        } finally {
            Interrupts.putBack(interrupted);
        }
    }

    private static void replace(Path path, Content content) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(target); links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("it is not a regular file");
        }
        Path draft = target.resolveSibling(".save-" + UUID.randomUUID() + ".tmp");
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                keepPermissions(target, draft);
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException | Error e) {
            try {
                Files.deleteIfExists(draft);
            } catch (IOException undeleted) {
                e.addSuppressed(undeleted);
            }
            throw e;
        }
        syncFolder(target.resolveSibling("."));
    }

    /** Words a failure of the file system, whose own message is often just a path. */
    public static ColonnadeException failure(String action, Object file, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "there is no such file or folder"
                : cause instanceof AccessDeniedException
                        ? "access is denied"
                        : cause.getMessage() == null ? cause.toString() : cause.getMessage();
        return new ColonnadeException("Cannot " + action + " " + file + ": " + reason + ".", cause);
    }

    private static void keepPermissions(Path target, Path draft) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Set<PosixFilePermission> permissions = old.readAttributes().permissions();
            // Only if they differ: some file systems show fixed permissions and refuse to set any.
            if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
                Files.setPosixFilePermissions(draft, permissions);
            }
        }
    }

    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is synced and in place, which is all that can be done there.
        }
    }
}
