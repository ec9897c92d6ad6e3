package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that, whatever fails, it is either as it was or whole and on the disk. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;
    private static final String LOOP = "its symbolic links form a loop";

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
        Path target = followLinks(path.toAbsolutePath());
        if (target == null) {
            throw new IOException(LOOP);
        }
        requireReplaceable(target);
        Path folder = Objects.requireNonNull(target.getParent());
        // First, since what a crash left may be what fills the disk.
        TemporaryFile.sweep(folder);
        TemporaryFile draft = TemporaryFile.beside(target);
        try {
            boolean isOnDisk = TemporaryFile.locks(target);
            if (isOnDisk) {
                keepPermissions(target, draft.path);
            }
            content.writeTo(Channels.newOutputStream(draft.channel));
            draft.channel.force(true);
            requireReplaceable(target);
            if (!isOnDisk) {
                // A zip file system makes the entry only now.
                draft.close();
                keepPermissions(target, draft.path);
            }
            Files.move(draft.path, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException | RuntimeException | Error e) {
            try {
                draft.discard();
            } catch (IOException undeleted) {
                e.addSuppressed(undeleted);
            }
            throw e;
        }
        draft.close();
        syncFolder(folder);
    }

    /** Returns the file that a path leads to, or null if its links never end. */
    private static @Nullable Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                return null;
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** A rename asks only for leave to change the folder, so the file's own permissions are checked here. */
    private static void requireReplaceable(Path target) throws IOException {
        if (!Files.exists(target)) {
            return;
        }
        if (!Files.isRegularFile(target)) {
            throw new IOException("it is not a regular file");
        }
        // The bits too, since root may write to any file.
        PosixFileAttributeView posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (!Files.isWritable(target)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE))) {
            throw new IOException("it is read-only");
        }
    }

    /** Words a failure of the file system, whose own message is often just a path. */
    public static ColonnadeException failure(String action, Object file, IOException cause) {
        return new ColonnadeException("Cannot " + action + " " + file + ": " + reason(file, cause) + ".", cause);
    }

    private static String reason(Object file, IOException cause) {
        if (cause instanceof FileSystemException && file instanceof Path path && passesALoop(path)) {
            return LOOP;
        } else if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "access is denied";
        }
        return cause.getMessage() == null ? cause.toString() : cause.getMessage();
    }

    private static boolean passesALoop(Path path) {
        try {
            for (Path part = path.toAbsolutePath(); part != null; part = part.getParent()) {
                if (followLinks(part) == null) {
                    return true;
                }
            }
            return false;
        } catch (IOException unreadable) {
            return false;
        }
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
