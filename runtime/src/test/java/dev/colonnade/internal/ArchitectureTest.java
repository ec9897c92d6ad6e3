package dev.colonnade.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.DeferredCalls;
import dev.colonnade.internal.storage.IdListener;
import dev.colonnade.internal.storage.Journal;
import dev.colonnade.internal.storage.RowListener;
import dev.colonnade.internal.storage.Store;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the layout that docs/architecture.md draws. Each test also gives its rule something that it must refuse. */
class ArchitectureTest {
    private static final String INTERNAL = "dev.colonnade.internal";

    private static final List<Set<String>> LAYERS = List.of(
            Set.of("base"),
            Set.of("json", "vector"),
            Set.of("column"),
            Set.of("storage"),
            Set.of("codec"),
            Set.of("part"),
            Set.of("event", "hierarchy", "index", "lifecycle", "marks", "query"),
            Set.of("schedule"),
            Set.of("state"),
            Set.of("replay"),
            Set.of("facade"),
            Set.of("fixed"));

    // Fixed classes cannot move, so those that lower layers need are held by name.
    private static final Set<String> FIXED_IN_BASE = Set.of("Clock", "Match", "Require", "RowRng", "VectorCode");
    private static final Set<String> FIXED_IN_COLUMN =
            Set.of("FieldKind", "FieldType", "History", "RecordColumns", "RecordType", "ValueType");

    private static final Path CLASSES = home();
    private static final JavaClasses RUNTIME =
            new ClassFileImporter().importPath(CLASSES.resolve(INTERNAL.replace('.', '/')));

    private static Path home() {
        try {
            return Path.of(Store.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String groupOf(JavaClass type) {
        if (!type.getPackageName().equals(INTERNAL)) {
            return type.getPackageName().substring(INTERNAL.length() + 1);
        }
        String name = type.getSimpleName();
        return FIXED_IN_BASE.contains(name) ? "base" : FIXED_IN_COLUMN.contains(name) ? "column" : "fixed";
    }

    private static void assertRefuses(ArchRule rule, String... words) {
        assertThatThrownBy(() -> rule.check(RUNTIME))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void layersPointOneWay() {
        Architecture.layers(LAYERS, ArchitectureTest::groupOf).check(RUNTIME);
    }

    @Test
    void aUseOfAHigherLayerOrOfAnotherFeatureIsFound() {
        assertRefuses(
                Architecture.layers(LAYERS, type -> type.isEquivalentTo(Engine.class) ? "storage" : groupOf(type)),
                "Engine",
                "EventLog");
        assertRefuses(
                Architecture.layers(LAYERS, type -> type.getSimpleName().equals("Forest") ? "event" : groupOf(type)),
                "Relations",
                "Forest");
    }

    @Test
    void aPackageThatNoLayerListsIsFound() {
        List<Set<String>> fewer = new ArrayList<>(LAYERS);
        fewer.remove(Set.of("replay"));

        assertRefuses(Architecture.layers(fewer, ArchitectureTest::groupOf), "Recorder", "no layer lists");
    }

    @Test
    void noCycleHasMoreThanTenClasses() {
        Architecture.cyclesOfAtMost(10).check(RUNTIME);

        assertRefuses(Architecture.cyclesOfAtMost(2), "Engine", "ScheduledSystem");
    }

    @Test
    void nothingReachesIntoTheStoreOrTheEngine() {
        Architecture.privateFieldsIn(Store.class).check(RUNTIME);
        Architecture.privateFieldsIn(Engine.class).check(RUNTIME);

        assertRefuses(Architecture.privateFieldsIn(SystemSpec.class), "SystemSpec.name");
    }

    @Test
    void onlyADescriptionIsFilledInFromAnotherPackage() {
        Architecture.noWritesAcrossPackagesExcept(SystemType.class, SystemSpec.class)
                .check(RUNTIME);

        assertRefuses(Architecture.noWritesAcrossPackagesExcept(WorldType.class, SystemSpec.class), "SystemType");
    }

    @ParameterizedTest
    @ValueSource(
            classes = {StatePart.class, RowListener.class, IdListener.class, DeferredCalls.class, ColumnType.class})
    void aSeamDemandsEveryDuty(Class<?> seam) {
        Architecture.onlyAbstractMethodsIn(seam).check(RUNTIME);
    }

    @Test
    void aDutyWithABodyIsFound() {
        assertRefuses(Architecture.onlyAbstractMethodsIn(Journal.class), "Journal.spawned");
    }

    @Test
    void everyPartOfTheStateIsListed() {
        Architecture.allAreMadeBy(StatePart.class, WorldParts.class).check(RUNTIME);

        assertRefuses(Architecture.allAreMadeBy(StatePart.class, Engine.class), "EventsPart");
    }

    @Test
    void theExportedPackageHoldsTheFixedClassesAlone() {
        Stream<String> present = RUNTIME.stream()
                .filter(type -> type.getPackageName().equals(INTERNAL) && type.isTopLevelClass())
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info"));

        // A new name here is promised for good. Add one only if generated code must name it. Tooling is the explorer's.
        assertThat(present).containsExactlyInAnyOrder("""
                ArchetypeTable ArchetypeType BaseEntity BaseWorld ChangeMarks ChangedRows Clock ComponentIndex
                ComponentLookup ComponentType EntityEdit EventType EventWriter FieldKind FieldType Generated Handles
                History Inlining Lane Lookups Match Queues Reach RecordColumns RecordType Require RowBinder RowRange RowRef
                RowRefs RowRng Stamps SystemRun SystemSpawner SystemType Table Tooling UserFrames ValueType VectorCode VectorLoop
                VectorRun ViewCursor ViewQuery ViewType WorldBuilder WorldDescription WorldSpawner WorldType WorldWiring""".split("\\s+", -1));
    }

    @Test
    void noOtherPackageIsExportedButToTheExplorer() throws IOException {
        try (InputStream in = Files.newInputStream(CLASSES.resolve("module-info.class"))) {
            assertThat(ModuleDescriptor.read(in).exports())
                    .filteredOn(export -> !export.targets().equals(Set.of("dev.colonnade.explorer")))
                    .map(ModuleDescriptor.Exports::source)
                    .containsExactlyInAnyOrder("dev.colonnade", INTERNAL);
        }
    }
}
