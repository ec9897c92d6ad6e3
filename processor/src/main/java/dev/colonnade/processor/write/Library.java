package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Api;

/** The runtime's types, as generated code names them. */
final class Library {
    static final ClassName CHANGES = api("Changes");
    static final ClassName CODEC = api("Codec");
    static final ClassName COMMANDS = api("Commands");
    static final ClassName DESPAWNER = api("Despawner");
    static final ClassName EMITTER = api("Emitter");
    static final ClassName ENTITY = api("Entity");
    static final ClassName EVENTS = api("Events");
    static final ClassName LOOKUP = api("Lookup");
    static final ClassName MUTABLE_HIERARCHY = api("MutableHierarchy");
    static final ClassName MIGRATION = api("Migration");
    static final ClassName MUTABLE_LOOKUP = api("MutableLookup");
    static final ClassName PENDING = api("Pending");
    static final ClassName PENDING_DESPAWNS = api("PendingDespawns");
    static final ClassName SCHEMA = api("Schema");
    static final ClassName SPAWNER = api("Spawner");
    static final ClassName SYSTEM_NAME = api("SystemName");
    static final ClassName SYSTEMS = api("Systems");
    static final ClassName TIME = api("Time");
    static final ClassName SHAPE = api("SystemInfo").nestedClass("Shape");
    static final ClassName SOURCE = api("SystemInfo").nestedClass("Source");

    static final ClassName ARCHETYPE_TABLE = internal("ArchetypeTable");
    static final ClassName ARCHETYPE_TYPE = internal("ArchetypeType");
    static final ClassName BASE_ENTITY = internal("BaseEntity");
    static final ClassName BASE_WORLD = internal("BaseWorld");
    static final ClassName CHANGE_MARKS = internal("ChangeMarks");
    static final ClassName CHANGED_ROWS = internal("ChangedRows");
    static final ClassName COMPONENT_INDEX = internal("ComponentIndex");
    static final ClassName COMPONENT_LOOKUP = internal("ComponentLookup");
    static final ClassName COMPONENT_TYPE = internal("ComponentType");
    static final ClassName ENTITY_EDIT = internal("EntityEdit");
    static final ClassName EVENT_TYPE = internal("EventType");
    static final ClassName EVENT_WRITER = internal("EventWriter");
    static final ClassName FIELD_KIND = internal("FieldKind");
    static final ClassName FIELD_TYPE = internal("FieldType");
    static final ClassName GENERATED = internal("Generated");
    static final ClassName HISTORY = internal("History");
    static final ClassName INLINING = internal("Inlining");
    static final ClassName LANE = internal("Lane");
    static final ClassName MATCH = internal("Match");
    static final ClassName REACH = internal("Reach");
    static final ClassName RECORD_COLUMNS = internal("RecordColumns");
    static final ClassName RECORD_TYPE = internal("RecordType");
    static final ClassName REQUIRE = internal("Require");
    static final ClassName ROW_RANGE = internal("RowRange");
    static final ClassName ROW_REF = internal("RowRef");
    static final ClassName ROW_BINDER = internal("RowBinder");
    static final ClassName ROW_REFS = internal("RowRefs");
    static final ClassName ROW_RNG = internal("RowRng");
    static final ClassName SYSTEM_RUN = internal("SystemRun");
    static final ClassName SYSTEM_SPAWNER = internal("SystemSpawner");
    static final ClassName TABLE = internal("Table");
    static final ClassName USER_FRAMES = internal("UserFrames");
    static final ClassName VECTOR_LOOP = internal("VectorLoop");
    static final ClassName VECTOR_RUN = internal("VectorRun");
    static final ClassName VALUE_TYPE = internal("ValueType");
    static final ClassName VALUE_DEFINITIONS = VALUE_TYPE.nestedClass("Definitions");
    static final ClassName VIEW_CURSOR = internal("ViewCursor");
    static final ClassName VIEW_QUERY = internal("ViewQuery");
    static final ClassName VIEW_TYPE = internal("ViewType");
    static final ClassName WORLD_BUILDER = internal("WorldBuilder");
    static final ClassName WORLD_DESCRIPTION = internal("WorldDescription");
    static final ClassName WORLD_SPAWNER = internal("WorldSpawner");
    static final ClassName WORLD_TYPE = internal("WorldType");
    static final ClassName WORLD_WIRING = internal("WorldWiring");

    static final TypeName ANY_COLUMNS =
            ParameterizedTypeName.get(RECORD_COLUMNS, WildcardTypeName.subtypeOf(Object.class));

    private Library() {}

    private static ClassName api(String name) {
        return ClassName.get(Api.PACKAGE, name);
    }

    private static ClassName internal(String name) {
        return ClassName.get(Api.INTERNAL, name);
    }
}
