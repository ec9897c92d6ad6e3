package dev.colonnade.worlds.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Default;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Formerly;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Older files load after the records inside a field have changed, or have gained or lost a codec. */
@SuppressWarnings("ArrayRecordComponent")
class ChangingValuesTest {
    enum Metal {
        @Formerly("IRON")
        STEEL,
        GOLD
    }

    sealed interface Loot {}

    sealed interface Weapon extends Loot {}

    @Formerly({"Blade", "Edge"})
    record Sword(
            @Formerly("dmg") int damage,
            @Default("GOLD") Metal metal,
            @Default("[1, 2]") List<Integer> slots,
            @Default("12") String name,
            @Default Entity owner,
            @Transient float glow,
            @Transient Entity target)
            implements Weapon {}

    @Formerly("Edge")
    record Axe() implements Weapon {}

    record Coin(int value) implements Loot {}

    record Endless(@Default("{}") Endless next) {}

    record Link(Link next) {}

    record Trim(@Default("3") int width) {}

    record Frame(
            @Formerly("size") List<Integer> across,
            @Formerly("size") List<Integer> down,
            Trim trim) {}

    @Component
    record Chest(
            @Default List<Loot> items,
            @Default Loot[] slots,
            @Default Map<String, Loot> named,
            @Default("[]") Optional<Loot> best,
            @Default("{\"Coin\": {\"value\": 7}}") Loot top,
            @Default List<Endless> endless,
            @Default List<Link> links,
            @Default List<Frame> frames) {}

    @World(components = Chest.class)
    interface Vault {}

    static final class Texture {}

    static final class Sound {}

    sealed interface Skin {}

    record Painted(Texture texture) implements Skin {}

    static final class Shader implements Skin {}

    @Component
    record Look(Texture icon, List<Skin> skins, @Transient Thread loader) {}

    @Event
    record Played(Sound[] sounds) {}

    @World(components = Look.class, events = Played.class)
    interface Gallery {}

    private static final Codec<Coin> COINS = Codec.ofString(coin -> "$" + coin.value(), ChangingValuesTest::coin);

    private static Coin coin(String text) {
        return new Coin(Integer.parseInt(text.substring(1)));
    }

    private static Chest read(VaultWorld.Builder builder, String fields) {
        VaultWorld world = builder.build();
        return world.entity(world.spawnJson(Saves.prefab("'Chest': {" + fields + "}")))
                .getChest();
    }

    private static VaultWorld holding(VaultWorld.Builder builder, Loot... items) {
        VaultWorld world = builder.build();
        world.entity(world.spawn())
                .add(new Chest(List.of(items), null, null, Optional.empty(), null, null, null, null));
        world.update();
        return world;
    }

    private static List<Loot> load(VaultWorld.Builder builder, String save) {
        VaultWorld world = builder.load(Saves.stream(save));
        return world.entity(world.entities(Chest.class).get(0)).getChest().items();
    }

    private static Sword sword(int damage, Metal metal) {
        return new Sword(damage, metal, List.of(1, 2), "12", Entity.NONE, 0, Entity.NONE);
    }

    @Test
    void formerNamesAndDefaultsWorkInsideASubtype() {
        Chest chest = read(
                VaultWorld.builder(), "'items': [{'Blade': {'dmg': 3, 'metal': 'IRON'}}, {'Sword': {'damage': 4}}]");

        assertThat(chest.items()).containsExactly(sword(3, Metal.STEEL), sword(4, Metal.GOLD));
        assertThat(((Sword) chest.items().get(0)).slots())
                .isNotSameAs(((Sword) chest.items().get(1)).slots());
        assertThat(chest.best()).isEmpty();
        assertThat(chest.top()).isEqualTo(new Coin(7));
    }

    @Test
    void aFieldCanBeSplitAndARecordOfDefaultsAdded() {
        assertThat(read(VaultWorld.builder(), "'frames': [{'size': [5]}]").frames())
                .containsExactly(new Frame(List.of(5), List.of(5), new Trim(3)));
    }

    @Test
    void aTransientFieldIsNeitherSavedNorHashed() {
        VaultWorld world = holding(
                VaultWorld.builder(), new Sword(1, Metal.GOLD, List.of(1, 2), "12", Entity.NONE, 9, Entity.of(1)));

        assertThat(load(VaultWorld.builder(), Saves.text(world))).containsExactly(sword(1, Metal.GOLD));
        assertThat(world.checksum())
                .isEqualTo(holding(VaultWorld.builder(), sword(1, Metal.GOLD)).checksum());
    }

    @Test
    void whatCannotBeToldIsAnErrorThatNamesTheFix() {
        Map.of(
                        "'items': [{'Sword': {}}]",
                        "Sword.damage is missing. Give it a @Default",
                        "'items': [{'Sword': {'dmg': 1, 'damage': 2}}]",
                        "both stand for Sword.damage",
                        "'items': [{'Coin': {'value': 1, 'shine': 2}}]",
                        "Coin field \"shine\" is unknown",
                        "'items': [{'Gem': {}}]",
                        "\"Gem\" is unknown; known here are [Axe, Coin, Sword]",
                        "'items': [{'Edge': {}}]",
                        "Two kinds of Loot are @Formerly(\"Edge\")",
                        "'links': [{}]",
                        "Link.next is missing",
                        "'endless': [{}]",
                        "The @Default of Endless.next")
                .forEach((fields, words) -> assertThatThrownBy(() -> read(VaultWorld.builder(), fields))
                        .isInstanceOf(ColonnadeException.class)
                        .hasMessageContaining(words));
    }

    @Test
    void dropUnknownReachesInside() {
        String gem = "{'Gem': {'cut': [1, {}]}}";
        String coin = "{'Coin': {'shine': {'a': []}, 'value': 1}}";

        Chest chest = read(
                VaultWorld.builder().dropUnknown(true),
                ("'items': [GEM, COIN, {'Sword': {'damage': 2, 'metal': 'TIN'}}], 'slots': [GEM, COIN],"
                                + " 'named': {'a': GEM, 'b': COIN}, 'best': [GEM], 'top': GEM")
                        .replace("GEM", gem)
                        .replace("COIN", coin));

        assertThat(chest.items()).containsExactly(new Coin(1), sword(2, Metal.GOLD));
        assertThat(chest.slots()).containsExactly(null, new Coin(1));
        assertThat(chest.named()).isEqualTo(Map.of("b", new Coin(1)));
        assertThat(chest.best()).isEmpty();
        assertThat(chest.top()).isEqualTo(new Coin(7));
    }

    @Test
    void aMigrationEditsARecordInAList() {
        Migration mint =
                components -> components.get("Chest").get("items").asList().forEach(item -> {
                    SavedValue fields = item.rename("Penny", "Coin").get("Coin");
                    fields.put("value", fields.get("pence").asInt() / 100).remove("pence");
                });

        assertThat(read(VaultWorld.builder().migration(1, mint), "'items': [{'Penny': {'pence': 300}}]")
                        .items())
                .containsExactly(new Coin(3));
    }

    @Test
    void aCodecWinsAtEveryLevel() {
        Codec<Weapon> weapons = Codec.<Weapon>ofString(weapon -> "axe", text -> new Axe());
        Codec<Loot> loot = Codec.<Loot>ofString(any -> "loot", text -> new Axe());
        Map<String, VaultWorld.Builder> builders = Map.of(
                "[{'Coin': '$2'}, {'Axe': {}}]", VaultWorld.builder().codec(Coin.class, COINS),
                "[{'Coin': {'value': 2}}, {'Weapon': 'axe'}]",
                        VaultWorld.builder().codec(Weapon.class, weapons),
                "['loot', 'loot']",
                        VaultWorld.builder().codec(Coin.class, COINS).codec(Loot.class, loot));

        builders.forEach((form, builder) -> {
            String save = Saves.text(holding(builder, new Coin(2), new Axe()));
            assertThat(save).contains(Saves.json(form));
            assertThat(load(builder, save)).hasSize(2).endsWith(new Axe());
        });
    }

    @Test
    void aSaveFromBeforeACodecStillLoads() {
        String save = Saves.text(holding(VaultWorld.builder(), new Coin(2), new Axe()));
        Codec<Loot> loot = Codec.<Loot>ofString(any -> "loot", text -> new Axe());

        for (VaultWorld.Builder builder : List.of(
                VaultWorld.builder().codec(Coin.class, COINS),
                VaultWorld.builder().codec(Weapon.class, Codec.<Weapon>ofString(any -> "axe", text -> new Axe())),
                VaultWorld.builder().codec(Loot.class, loot))) {
            assertThat(load(builder, save)).containsExactly(new Coin(2), new Axe());
        }
        assertThatThrownBy(() -> read(VaultWorld.builder().codec(Coin.class, COINS), "'items': [{'Coin': [2]}]"))
                .hasMessageContaining("Expected a string");
    }

    @Test
    void aSaveFromACodecThatIsGoneSaysSoAndAMigrationMendsIt() {
        String save = Saves.text(holding(VaultWorld.builder().codec(Coin.class, COINS), new Coin(2)));
        Migration convert = components -> components
                .get("Chest")
                .get("items")
                .asList()
                .forEach(item -> item.put(
                        "Coin",
                        Map.of("value", coin(item.get("Coin").asString()).value())));

        assertThatThrownBy(() -> load(VaultWorld.builder(), save))
                .hasMessageContainingAll("items[0].Coin", "if a codec wrote this", "migration");
        assertThat(load(VaultWorld.builder().migration(1, convert), save)).containsExactly(new Coin(2));
    }

    @Test
    void oneErrorListsEveryMissingCodecWithItsFields() {
        assertThatThrownBy(() -> Saves.text(GalleryWorld.builder().build()))
                .hasMessageContainingAll(
                        "codec(Texture.class, ...) is needed by Look.icon, Painted.texture in Look.skins",
                        "codec(Shader.class, ...) is needed by Look.skins",
                        "codec(Sound.class, ...) is needed by Played.sounds")
                .hasMessageNotContaining("Thread");
    }

    @Test
    void aClassInASealedInterfaceNeedsOnlyItsOwnCodec() {
        GalleryWorld world = GalleryWorld.builder()
                .codec(Texture.class, Codec.ofString(texture -> "oak", text -> new Texture()))
                .codec(Sound.class, Codec.ofString(sound -> "thud", text -> new Sound()))
                .codec(Shader.class, Codec.ofString(shader -> "glow", text -> new Shader()))
                .build();
        Entity entity = world.spawn();
        world.entity(entity).add(new Look(null, List.of(new Shader(), new Painted(new Texture())), null));
        world.update();

        world.load(Saves.stream(Saves.text(world)));

        assertThat(world.entity(entity).getLook().skins()).hasExactlyElementsOfTypes(Shader.class, Painted.class);
    }

    @Test
    void aCodecThatJavaInferredForOneSubtypeIsNamedAsTheMistake() {
        VaultWorld.Builder narrow =
                VaultWorld.builder().codec(Loot.class, Codec.ofString(loot -> "$2", ChangingValuesTest::coin));
        assertThat(load(narrow, Saves.text(holding(narrow, new Coin(2))))).containsExactly(new Coin(2));

        Throwable thrown = catchThrowable(() -> Saves.text(holding(narrow, new Axe())));

        assertThat(thrown)
                .hasMessageContainingAll("Chest.items", "Axe", "Codec.<Loot>ofString")
                .hasMessageNotContaining("ClassCastException")
                .rootCause()
                .isInstanceOf(ColonnadeException.class);
    }

    @Test
    void anErrorFromACodecPassesThrough() {
        Error error = new OutOfMemoryError("in the codec");
        VaultWorld.Builder builder = VaultWorld.builder()
                .codec(
                        Coin.class,
                        Codec.ofString(
                                coin -> {
                                    throw error;
                                },
                                text -> {
                                    throw error;
                                }));
        VaultWorld world = holding(builder, new Coin(1));

        assertThatThrownBy(() -> Saves.text(world)).isSameAs(error);
        assertThatThrownBy(world::checksum).isSameAs(error);
        assertThatThrownBy(() -> read(builder, "'items': [{'Coin': '$1'}]")).isSameAs(error);
    }
}
