package dev.colonnade.internal.json;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * A hidden file that is written beside the one that it will replace.
 *
 * <p>Its writer holds a lock on it, which ends with the process. So a draft that can be locked is what a crash left.
 * Some drafts never have a lock: those of the first release, and those on a file system without locks. They count as
 * left once nobody has written to them for a while.
 *
 * <p>On POSIX systems, closing any channel on a file drops all of the process's locks on it. So this process must not
 * open and close a draft that it is writing.
 */
final class TemporaryFile implements Closeable {
    private static final String LOCKED = ".locked.tmp";
    private static final Pattern NAME =
            Pattern.compile("\\.save-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\\.locked)?\\.tmp");
    private static final long IDLE_MILLIS = TimeUnit.MINUTES.toMillis(10);

    /** Far beyond the content, since a lock on Windows keeps readers out. */
    private static final long LOCK_POSITION = Long.MAX_VALUE - 1;

    private static final int ATTEMPTS = 10;

    /** The names of the drafts that are being written through this class. */
    private static final Set<String> IN_USE = ConcurrentHashMap.newKeySet();

    /** Channels on drafts that another copy of this class has locked. Each stays open until its draft is gone. */
    private static final Map<Path, FileChannel> KEPT_OPEN = new HashMap<>();

    final Path path;
    final FileChannel channel;

    private TemporaryFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Returns whether a path's drafts are locked, and so must be renamed before they are closed. */
    static boolean locks(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    static TemporaryFile beside(Path target) throws IOException {
        if (!locks(target)) {
            return open(target, ".tmp");
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            TemporaryFile draft = open(target, LOCKED);
            boolean claimed = false;
            try {
                claimed = draft.claim();
            } finally {
                if (!claimed) {
                    draft.discard();
                }
            }
            if (claimed) {
                return draft;
            }
        }
        throw new IOException("another program keeps taking the temporary file");
    }

    private static TemporaryFile open(Path target, String suffix) throws IOException {
        String name = ".save-" + UUID.randomUUID() + suffix;
        Path path = target.resolveSibling(name);
        IN_USE.add(name);
        try {
            return new TemporaryFile(
                    path, FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
        } catch (IOException | RuntimeException | Error e) {
            IN_USE.remove(name);
            throw e;
        }
    }

    /** Takes the lock. Returns false if another save came upon the draft first, and took it for a crash's. */
    private boolean claim() {
        try {
            return channel.tryLock(LOCK_POSITION, 1, false) != null && Files.exists(path);
        } catch (OverlappingFileLockException taken) {
            return false;
        } catch (IOException noLocksHere) {
            return true;
        }
    }

    void discard() throws IOException {
        try {
            close();
        } finally {
            Files.deleteIfExists(path);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            IN_USE.remove(path.getFileName().toString());
        }
    }

    /** Removes the drafts in a folder that nobody is writing. */
    static synchronized void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            closeKept();
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (NAME.matcher(name).matches() && !IN_USE.contains(name) && !KEPT_OPEN.containsKey(file)) {
                    removeIfLeft(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed may still take the save, which matters more.
        }
    }

    private static void closeKept() throws IOException {
        for (Iterator<Map.Entry<Path, FileChannel>> all = KEPT_OPEN.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Path, FileChannel> kept = all.next();
            if (Files.notExists(kept.getKey())) {
                all.remove();
                kept.getValue().close();
            }
        }
    }

    private static void removeIfLeft(Path file) {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            boolean idle = System.currentTimeMillis() - found.lastModifiedTime().toMillis() > IDLE_MILLIS;
            if (found.isRegularFile() && locks(file) && file.toString().endsWith(LOCKED)) {
                removeIfUnlocked(file, idle);
            } else if (found.isRegularFile() && idle) {
                Files.delete(file);
            }
        } catch (IOException goneOrNotOurs) {
            // Its writer has just finished, or it is another user's.
        }
    }

    private static void removeIfUnlocked(Path file, boolean idle) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.READ);
        boolean left;
        try {
            left = channel.tryLock(LOCK_POSITION, 1, true) != null;
        } catch (OverlappingFileLockException inThisProcess) {
            KEPT_OPEN.put(file, channel);
            return;
        } catch (IOException noLocksHere) {
            left = idle;
        }
        // Removed under the lock, so that a writer who had not taken its own yet finds out.
        try (channel) {
            if (left) {
                Files.delete(file);
            }
        }
    }
}
