package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.worlds.model.Realm.Body;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Source;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads by id, as collections, through a query and from a typed table. */
final class ReadCalls {
    private static final Comparator<Body> BY_POINTS =
            Comparator.comparingInt(body -> body.health().map(Health::points).orElse(-1));

    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(4, "isAlive", ReadCalls::isAlive)
            .add(8, "get, has or find", ReadCalls::get)
            .add(2, "toMap", ReadCalls::toMap)
            .add(4, "entities", ReadCalls::entities)
            .add(2, "iterate", dice -> new Call(world -> listOf(world.query(Body.class)), Model::bodies))
            .add(
                    2,
                    "walk a cursor",
                    dice -> new Call(world -> walk(world.bodyQuery().cursor()), Model::bodies))
            .add(2, "sort", ReadCalls::sort)
            .add(2, "row", ReadCalls::row)
            .add(2, "single or first", ReadCalls::singleOrFirst)
            .add(2, "get a view", ReadCalls::getView)
            .add(1, "read a table", dice -> new Call(ReadCalls::hunters, ReadCalls::hunters));

    private ReadCalls() {}

    private static Call isAlive(Dice dice) {
        Entity entity = dice.entity();
        return new Call(world -> world.isAlive(entity), model -> model.entities.isAlive(entity));
    }

    private static Call get(Dice dice) {
        Entity entity = dice.entity();
        Class<?> type = dice.type();
        return switch (dice.random.nextInt(3)) {
            case 0 -> new Call(world -> world.entity(entity).get(type), model -> model.entities.get(entity, type));
            case 1 ->
                new Call(
                        world -> world.entity(entity).has(type),
                        model -> model.entities.of(entity).containsKey(type));
            default -> new Call(world -> world.lookup(type).find(entity), model -> model.entities.find(entity, type));
        };
    }

    private static Call toMap(Dice dice) {
        Entity entity = dice.entity();
        return new Call(world -> world.entity(entity).toMap(), model -> {
            Map<String, Object> fields = new HashMap<>();
            model.entities.of(entity).forEach((type, value) -> flatten(type.getSimpleName(), value, fields));
            fields.remove("Label.width");
            return fields;
        });
    }

    private static void flatten(String name, Object value, Map<String, Object> fields) {
        if (!(value instanceof Record) || value instanceof Realm.Seal) {
            fields.put(name, value);
            return;
        }
        for (RecordComponent field : value.getClass().getRecordComponents()) {
            try {
                flatten(name + "." + field.getName(), field.getAccessor().invoke(value), fields);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static Call entities(Dice dice) {
        Entity sample = dice.entity();
        Class<?>[] types = Stream.generate(() -> dice.typeOf(sample))
                .limit(dice.random.nextInt(5))
                .toArray(Class<?>[]::new);
        Set<Class<?>> wanted = new HashSet<>(List.of(types));
        return dice.oneIn(2)
                ? new Call(
                        world -> world.entities(types),
                        model -> model.entities.matching(kind -> kind.types().containsAll(wanted)))
                : new Call(
                        world -> world.entitiesExactly(types),
                        model -> model.entities.matching(kind -> kind.types().equals(wanted)));
    }

    private static Call sort(Dice dice) {
        Function<RealmWorld, Object> route = dice.oneIn(2)
                ? world -> listOf(world.query(Body.class).sorted(BY_POINTS))
                : world -> walk(world.bodyQuery()
                        .cursor()
                        .sortByInt(body -> body.hasHealth() ? body.health().points() : -1));
        return new Call(
                route, model -> model.bodies().stream().sorted(BY_POINTS).toList());
    }

    private static Call row(Dice dice) {
        int row = dice.random.nextInt(12);
        return new Call(world -> world.query(Body.class).row(row), model -> {
            List<Body> bodies = model.bodies();
            return row < bodies.size() ? bodies.get(row) : ColonnadeException.class;
        });
    }

    private static Call singleOrFirst(Dice dice) {
        if (dice.oneIn(2)) {
            return new Call(
                    world -> world.query(Body.class).first(),
                    model -> model.bodies().stream().findFirst());
        }
        return new Call(world -> world.query(Source.class).single(), model -> {
            List<Entity> sources = model.entities.matching(Kind.with(Heat.class));
            return sources.size() == 1 ? new Source(sources.get(0)) : ColonnadeException.class;
        });
    }

    private static Call getView(Dice dice) {
        Entity entity = dice.entity();
        return new Call(world -> world.query(Body.class).get(entity), model -> {
            Position position = model.entities.get(entity, Position.class);
            return model.entities.of(entity).containsKey(Frozen.class)
                    ? MissingComponentException.class
                    : new Body(entity, position, model.entities.find(entity, Health.class));
        });
    }

    private static List<List<Record>> hunters(RealmWorld world) {
        return IntStream.range(0, world.hunterTable().size())
                .mapToObj(row -> List.of(Parts.of(world.hunterTable().get(row))))
                .toList();
    }

    private static List<List<Record>> hunters(Model model) {
        return model.entities.rows.getOrDefault(Kind.of(Parts.typesOf(Hunter.class)), List.of()).stream()
                .map(e -> Stream.of(Hunter.class.getRecordComponents())
                        .map(part -> model.entities.of(e).get(part.getType()))
                        .toList())
                .toList();
    }

    private static List<Body> walk(BodyCursor cursor) {
        List<Body> bodies = new ArrayList<>();
        while (cursor.next()) {
            Optional<Health> health =
                    cursor.hasHealth() ? Optional.of(cursor.health().get()) : Optional.empty();
            bodies.add(new Body(cursor.entity(), cursor.position().get(), health));
        }
        return bodies;
    }

    private static List<Body> listOf(Iterable<Body> rows) {
        List<Body> bodies = new ArrayList<>();
        for (Body body : rows) {
            bodies.add(body);
        }
        return bodies;
    }
}
