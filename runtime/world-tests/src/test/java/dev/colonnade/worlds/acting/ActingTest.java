package dev.colonnade.worlds.acting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.Snapshot;
import dev.colonnade.Spawner;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Instance systems that act through the world or fail, where that meets rollback and change marks. */
class ActingTest {
    @Tracked
    @Component
    record Chest(int gold, @Transient float glow) {}

    @Component
    record Coin() {}

    @Component
    record Held(Entity by) {}

    @Archetype
    record Box(Chest chest) {}

    @Archetype
    record Loot(Coin coin) {}

    @Event
    record Order() {}

    @Event
    record Opened(int gold) {}

    @Resource
    record Bank(int gold) {}

    static final class Rules {
        private Rules() {}

        @System
        @Changed(Chest.class)
        static void open(Chest chest, Hierarchy links, Spawner<Loot> loot, Emitter<Opened> opened) {
            if (chest.gold() >= 10) {
                loot.spawn(new Loot(new Coin()));
            }
            opened.emit(new Opened(chest.gold()));
        }

        @System(flush = true)
        static void pay(Opened opened, BankMut bank) {
            bank.gold(bank.gold() + opened.gold());
        }
    }

    static final class Shop {
        final List<List<Entity>> orphans = new ArrayList<>();
        Runnable onOrder = () -> {};
        boolean broken;

        @System
        void poll(Bank bank) {
            if (broken) {
                broken = false;
                throw new IllegalStateException("once");
            }
        }

        @System
        void serve(Order order) {
            onOrder.run();
        }

        @System
        @OnAdd(Held.class)
        void hold(Entity self, Held held, MutableHierarchy links, ChestMut.ById chests) {
            chests.glow(self, 1);
            if (!held.by().equals(Entity.NONE)) {
                links.attach(self, held.by());
            }
        }

        @System
        @OnRemove(Chest.class)
        void mourn(Entity self, Hierarchy links) {
            orphans.add(List.copyOf(links.children(self)));
        }
    }

    static final class Screen {
        Runnable onDraw = () -> {};

        @System
        void show() {
            onDraw.run();
        }
    }

    @World(
            systems = {Rules.class, Shop.class},
            archetypes = Box.class,
            phases = @Phase(name = "draw", systems = Screen.class))
    interface Market {}

    private final Shop shop = new Shop();
    private final Screen screen = new Screen();
    private final MarketWorld world =
            MarketWorld.builder(shop, screen).set(new Bank(0)).build();

    private static Box box(int gold) {
        return new Box(new Chest(gold, 0));
    }

    static List<Consumer<MarketWorld>> actions() {
        Entity first = Entity.of(1);
        return List.of(
                market -> market.spawn(box(1)),
                market -> market.set(new Bank(-5)),
                market -> market.send(new Opened(3)),
                market -> market.chestById().gold(first, 7),
                market -> market.entity(first).set(new Chest(8, 0)),
                market -> market.hierarchy().attach(first, Entity.of(2)),
                market -> market.systems().disable("pay"));
    }

    @ParameterizedTest
    @MethodSource("actions")
    void aReaderThatActsThroughTheWorldGoesBackWithIt(Consumer<MarketWorld> action) {
        world.spawnBox(2, ActingTest::box);
        shop.onOrder = () -> action.accept(world);
        world.send(new Order());
        Snapshot before = world.snapshot();
        world.tick(1);
        long straight = world.checksum();

        world.restore(before);
        world.tick(1);

        assertThat(world.checksum()).isEqualTo(straight);
    }

    @Test
    void eventsThatAFailureTookComeAgainAfterARestore() {
        List<String> served = new ArrayList<>();
        shop.onOrder = () -> served.add("order");
        shop.broken = true;
        world.send(new Order());
        Snapshot before = world.snapshot();
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);

        for (int i = 0; i < 2; i++) {
            world.restore(before);
            world.tick(1);
        }

        assertThat(served).containsExactly("order");
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "3, 0"})
    void whatLandedOrWasReadBeforeAFailureDoesNotHappenAgain(int gold, int coins) {
        world.spawn(box(gold));
        shop.broken = true;
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);

        world.tick(1);

        assertThat(world.entities(Coin.class)).hasSize(coins);
        assertThat(world.getBank()).isEqualTo(new Bank(gold));
    }

    @Test
    void aDrawThatWritesATransientFieldThroughTheWorldChangesNothing() {
        Entity chest = world.spawn(box(3));
        world.tick(1);
        long before = world.checksum();

        screen.onDraw = () -> world.chestById().glow(chest, 1);
        world.draw(0);
        assertThat(world.checksum()).isEqualTo(before);

        screen.onDraw = () -> world.chestById().gold(chest, 4);
        world.draw(0);
        world.tick(1);
        assertThat(world.getBank()).isEqualTo(new Bank(7));
    }

    @Test
    void aLifecycleSystemsLinkCountsAndItsTransientWriteDoesNot() {
        Entity parent = world.spawn(box(1));
        Entity child = world.spawn(box(2));
        Entity other = world.spawn(box(4));
        world.tick(1);

        world.entity(child).add(new Held(parent));
        world.entity(other).add(new Held(Entity.NONE));
        world.tick(1);

        assertThat(world.getBank()).isEqualTo(new Bank(7 + 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "3210", "30", "20", "130", "2130"})
    void aDeadParentsChildrenKeepTheirOrderWhicheverDiedFirst(String order) {
        world.spawnBox(4, ActingTest::box);
        List<Entity> all = List.copyOf(world.entities());
        all.subList(1, 4).forEach(child -> world.hierarchy().attach(child, all.get(0)));

        order.chars().forEach(digit -> world.despawn(all.get(digit - '0')));
        world.update();

        assertThat(shop.orphans).contains(all.subList(1, 4));
    }
}
