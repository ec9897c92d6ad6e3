package dev.colonnade.explorer.session;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.history.LiveHistory;
import dev.colonnade.explorer.http.Parameters;
import dev.colonnade.explorer.http.Routes;
import dev.colonnade.explorer.query.Completion;
import dev.colonnade.explorer.query.Filter;
import dev.colonnade.explorer.query.FilterParser;
import dev.colonnade.explorer.view.ConflictView;
import dev.colonnade.explorer.view.Differences;
import dev.colonnade.explorer.view.EntityView;
import dev.colonnade.explorer.view.PlotView;
import dev.colonnade.explorer.view.ResultsView;
import dev.colonnade.explorer.view.ScheduleView;
import dev.colonnade.explorer.view.SchemaView;
import dev.colonnade.explorer.view.WorldView;
import dev.colonnade.explorer.watch.Breakpoint;
import dev.colonnade.explorer.watch.Subject;
import dev.colonnade.explorer.watch.TraceView;
import dev.colonnade.explorer.watch.Watch;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueParser;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The API's paths. Each reads its parameters on the server's thread, and leaves only the world's part to the game's. */
public final class Api {
    private static final long PING_MILLIS = 2000;

    private final Mailbox mailbox;
    private final Routes routes = new Routes();
    private volatile Session session;
    private int epoch;

    public Api(Mailbox mailbox, Session first) {
        this.mailbox = mailbox;
        session = first;
        addWithoutWorld();
        addLooks();
        addTime();
        addEdits();
    }

    public Routes routes() {
        return routes;
    }

    /** Turns to another world. The game's thread calls it. */
    public void follow(Session next) {
        session = next;
        epoch++;
    }

    private void addWithoutWorld() {
        routes.get("ping", request -> ping());
        routes.get("schema", request -> SchemaView.of(session.types));
        routes.get("complete", request -> {
            String query = request.text("q", "");
            return Completion.at(session.types, query, request.whole("at", 0, query.length(), query.length()));
        });
        routes.get("conflict", request -> ConflictView.of(session.systems, request.text("a"), request.text("b")));
    }

    private void addLooks() {
        routes.get("status", request -> mailbox.send(Mailbox.Kind.COMMAND, this::status));
        glance("world", (now, request) -> () -> WorldView.of(now.timeline().shown(), now.types, now.rates));
        glance("systems", (now, request) -> () -> ScheduleView.of(now.timeline().shown(), now.running()));
        glance("watch", (now, request) -> () -> now.watch == null ? Map.of() : now.watch.toJson());
        scan("entities", (now, request) -> {
            ResultsView.Request page = pageOf(now.types, request);
            return () -> now.results.of(now.timeline().shown(), now.types, page);
        });
        glance("entity", (now, request) -> {
            long id = ValueParser.id(request.text("id"));
            int offset = request.whole("offset", 0, Integer.MAX_VALUE, 0);
            return () -> EntityView.of(now.timeline().shown(), now.types, id, offset);
        });
        scan("plot", (now, request) -> {
            PlotView plot = new PlotView(
                    now.types,
                    FilterParser.parse(now.types, request.text("q", "")),
                    now.types.componentField(request.text("x")),
                    now.types.componentField(request.text("y")),
                    optionalField(now.types, request.optional("colour")));
            return () -> plot.of(now.timeline().shown());
        });
        scan("trace", (now, request) -> () -> {
            now.requirePaused();
            return TraceView.of(now.timeline(), now.watched().subject(), now.takenTrace());
        });
        scan("compare", (now, request) -> {
            long a = moment(request, "a");
            long b = moment(request, "b");
            return () -> compare(now, now.timeline().nearest(a), now.timeline().nearest(b));
        });
    }

    private void addTime() {
        change("pause", (now, request) -> now::pause);
        change("play", (now, request) -> now::play);
        change("measure", (now, request) -> now::measure);
        change("seek", (now, request) -> {
            long moment = moment(request, "moment");
            return () -> now.seek(moment);
        });
        routes.post("step", request -> {
            boolean forward = !request.has("by") || request.choice("by", "1", "-1");
            mailbox.send(Mailbox.Kind.COMMAND, () -> {
                session.step(forward);
                return Map.of();
            });
            return mailbox.send(Mailbox.Kind.COMMAND, this::status);
        });
        change("rewind", (now, request) -> {
            boolean play = request.has("play") && request.flag("play");
            return () -> now.live().rewind(play);
        });
        change("history", (now, request) -> {
            boolean on = request.flag("on");
            long bytes = request.whole("megabytes", 1, 1 << 20, 0) * LiveHistory.MEGABYTE;
            return () -> now.live().setHistory(on, bytes);
        });
        change("pause-when", (now, request) -> {
            Filter filter = request.has("q") ? FilterParser.parse(now.types, request.text("q")) : null;
            return () -> now.breakpoint = filter == null ? null : new Breakpoint(filter, now.running());
        });
        change("watch", (now, request) -> {
            Subject subject = subjectOf(now.types, request);
            return () -> now.watch(subject);
        });
        change("search", (now, request) -> () -> {
            Watch watch = now.watched();
            watch.subject().requireLogged();
            now.pause();
            watch.startSearch(now.timeline());
        });
    }

    private void addEdits() {
        change("system", (now, request) -> {
            String name = Types.shortened(request.text("name"));
            boolean enabled = request.flag("enabled");
            return () -> now.live().turn(name, enabled);
        });
        change("set", (now, request) -> {
            Map<String, @Nullable String> fields = request.members("fields");
            if (!request.has("entity")) {
                return () -> now.live().edits().setResource(fields);
            }
            long id = entity(request);
            return () -> now.live().edits().set(id, fields);
        });
        change("add", (now, request) -> {
            long id = entity(request);
            String component = request.text("component");
            Map<String, @Nullable String> fields = request.members("fields");
            return () -> now.live().edits().add(id, component, fields);
        });
        change("remove", (now, request) -> {
            long id = entity(request);
            String component = request.text("component");
            return () -> now.live().edits().remove(id, component);
        });
        change("despawn", (now, request) -> {
            long id = entity(request);
            return () -> now.live().edits().despawn(id);
        });
    }

    private void glance(String path, BiFunction<Session, Parameters, Supplier<Object>> reader) {
        look(path, request -> Mailbox.Kind.GLANCE, reader);
    }

    private void scan(String path, BiFunction<Session, Parameters, Supplier<Object>> reader) {
        Deque<Parameters> recent = new ArrayDeque<>();
        look(path, request -> kindOfScan(request, recent), reader);
    }

    /** A view may take two requests in turn, so a refresh is one that is like either of the last two. */
    private static Mailbox.Kind kindOfScan(Parameters request, Deque<Parameters> recent) {
        synchronized (recent) {
            boolean again = recent.removeIf(request::isLike);
            recent.addFirst(request);
            if (recent.size() > 2) {
                recent.removeLast();
            }
            return again ? Mailbox.Kind.RESCAN : Mailbox.Kind.SCAN;
        }
    }

    private void look(
            String path,
            Function<Parameters, Mailbox.Kind> kind,
            BiFunction<Session, Parameters, Supplier<Object>> reader) {
        routes.get(path, request -> {
            Session now = session;
            Supplier<Object> work = reader.apply(now, request);
            return mailbox.send(kind.apply(request), () -> {
                requireCurrent(now);
                return work.get();
            });
        });
    }

    private void change(String path, BiFunction<Session, Parameters, Runnable> reader) {
        routes.post(path, request -> {
            Session now = session;
            Runnable work = reader.apply(now, request);
            return mailbox.send(Mailbox.Kind.COMMAND, () -> {
                requireCurrent(now);
                work.run();
                return status();
            });
        });
    }

    private void requireCurrent(Session then) {
        if (then != session) {
            throw Refusal.notNow("The game has gone on to another world.");
        }
        then.requireOpen();
    }

    private Object status() {
        session.requireOpen();
        Map<String, @Nullable Object> status = session.status();
        status.put("epoch", epoch);
        return status;
    }

    /** A browser slows a hidden page's timers but not its requests, so a chain of these shows that it is still open. */
    private Object ping() {
        mailbox.hear();
        try {
            Thread.sleep(PING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Map.of();
    }

    private static Object compare(Session now, long a, long b) {
        now.requirePaused();
        Differences found = now.timeline().withBoth(a, b, (first, second) -> new Differences(first, second, now.types));
        return Json.object(
                "a", a,
                "b", b,
                "total", found.total(),
                "differences",
                        found.listed().stream()
                                .map(one -> Json.object(
                                        "entity", one.entity(), "field", one.field(), "a", one.a(), "b", one.b()))
                                .toList(),
                "note", found.note());
    }

    private static ResultsView.Request pageOf(Types types, Parameters request) {
        String sort = request.text("sort", "id");
        List<String> columns = Arrays.stream(request.text("columns", "").split(",", -1))
                .filter(name -> !name.isEmpty())
                .toList();
        if (columns.size() > ResultsView.MAX_COLUMNS) {
            throw Refusal.bad("A page may have " + ResultsView.MAX_COLUMNS + " columns.");
        }
        return new ResultsView.Request(
                FilterParser.parse(types, request.text("q", "")),
                optionalField(types, sort.equals("id") || sort.isEmpty() ? null : sort),
                request.has("order") && request.choice("order", "desc", "asc"),
                request.whole("offset", 0, Integer.MAX_VALUE, 0),
                request.whole("limit", 0, ResultsView.MAX_ROWS, 50),
                request.has("columns")
                        ? columns.stream().map(types::componentField).toList()
                        : null);
    }

    private static @Nullable Subject subjectOf(Types types, Parameters request) {
        String field = request.optional("field");
        if (request.optional("entity") != null) {
            return new Subject(entity(request), optionalField(types, field));
        }
        return field == null ? null : new Subject(0, types.resourceField(field));
    }

    private static @Nullable Field optionalField(Types types, @Nullable String name) {
        return name == null ? null : types.componentField(name);
    }

    private static long entity(Parameters request) {
        long id = ValueParser.id(request.text("entity"));
        if (id == 0) {
            throw Refusal.bad("none is not an entity.");
        }
        return id;
    }

    private static long moment(Parameters request, String name) {
        return request.whole(name, -1, Long.MAX_VALUE);
    }
}
