package dev.colonnade.processor.diagnostic;

import java.util.Locale;
import javax.lang.model.element.Element;

/** The catalogue of errors. A code never changes its meaning, and each message names the culprit and the fix. */
public enum Rule {
    WRONG_KIND_OF_TYPE(101, "%s is a %s, so it must be %s. %s"),
    PRIVATE(102, "%s is private, or inside a private class, so generated code cannot use it. Remove private."),
    GENERIC(103, "%s has type parameters, but generated code needs exact types. Remove them."),
    RECURSIVE(
            104,
            "%s contains itself through %s, so it cannot be flattened into columns. Refer to the other by Entity, or hold it in a List."),
    TWO_KINDS(105, "%s is both a %s and a %s. Keep one, and declare a second type for the other."),
    BAD_NAME(106, "\"%s\" cannot be the name of %s, since it becomes part of generated names. Use a Java identifier."),
    GENERATED_NAME_TAKEN(107, "%s would generate %s, which %s. %s"),
    NOT_A(108, "%s is not a %s, which %s needs. %s"),
    REPEATED_COMPONENT(
            109,
            "%s holds %s twice, but an entity has each component once. Remove one, or declare a second component."),
    NEVER_MATCHES(
            110,
            "%s both needs and excludes %s, so it matches nothing. Take it out of @Without, or stop asking for it."),
    EMPTY_FILTER(111, "%s on %s names no component. Name one, or remove the annotation."),
    NOT_VISIBLE(
            112,
            "%s needs %s, which %s cannot see. Make it and the classes around it public, or move it to that package."),
    NOT_PROCESSED(
            113,
            "%s was compiled without Colonnade's processor, or has changed since, so %s is missing or stale. Rebuild it with the processor."),
    STRAY_ANNOTATION(114, "%s does nothing on %s, which is not %s. %s"),
    MISSING_TYPE(115, "%s needs %s, which the compiler cannot find. %s"),
    GENERATED_CYCLE(
            116,
            "%s holds a %s, which cannot be generated until this record is read. Hold an Entity, a name or the plain record instead."),

    HIDDEN_IN_DEFAULT_PACKAGE(
            117,
            "%s is in the default package, so code generated from %s cannot tell it from its own nested class of that name. Move it into a package, or rename it."),
    NOT_A_RECORD_FIELD(118, "%s does nothing on %s, which is not a field of a record. Move it to one, or remove it."),
    MISPLACED(119, "%s does nothing on the %s. %s"),
    SPARSE_PART(
            120,
            "%s has the part %s, but %s is @Sparse, and so is in no archetype. Add it after the spawn, or remove @Sparse."),
    COMPACT_SOURCE(
            121,
            "%s is in a compact source file, whose contents generated code cannot name. Move it to a class in another file, or put \"class %s { ... }\" around all that follows the imports."),
    NAME_IN_TWO_MODULES(
            122,
            "%s is declared in %s and in another module of this compilation, so the processor cannot tell them apart. Rename one, or compile the modules separately."),
    SAME_FILE(
            123,
            "%s would generate %s, whose name differs only by case from %s, and this file system keeps both in one file. %s"),
    TOO_LARGE(124, "%s is too large for the JVM: its generated code would need %s. %s"),
    BAD_INDEX(
            131, "%s is @Indexed but holds an array, which is equal only to itself. Use a List, a String or a record."),

    BAD_DEFAULT(141, "The @Default of %s is \"%s\", which the field cannot hold. Write %s."),

    KOTLIN_RECORD(151, "Generated code cannot use the record %s, since %s."),
    KOTLIN_TARGET(152, "%s is on the Kotlin property %s itself, where Java cannot see it. Remove its use-site target."),
    KOTLIN_NOT_NULL(
            153,
            "A load can leave %s null, because of %s, but its Kotlin type does not allow null. Add ? to the type, or save the field and give any @Default a value."),
    KOTLIN_METADATA(
            154,
            "The kotlin.Metadata of %s is in a form that Colonnade cannot read. Build it with a version of Kotlin that the manual names, and do not strip its metadata."),

    UNKNOWN_PARAMETER(201, "%s takes %s, which is nothing that a system can be given. %s"),
    UNKNOWN_RESULT(202, "%s returns %s, which a system cannot. %s"),
    TAKES_WORLD(
            203,
            "%s takes %s, which would hide what it reads and writes. Take what it needs instead: a Query, Lookup, Spawner, Despawner, Changes or Commands."),
    MIXED_SOURCES(204, "%s has two sources of rows: %s runs it %s, and %s runs it %s. %s"),
    MUTATOR_RETURNS(
            205,
            "%s writes through %s and also returns %s. Return void and make every change through a parameter, such as a Mut, or split it into two systems."),
    TWO_WRITERS(206, "%s writes %s by two routes, %s and %s. %s"),
    BAD_WRITES(
            207,
            "@Writes on %s in %s does nothing: it is for Columns and @Scratch parameters. Remove it, and write a value by returning it or taking its Mut."),
    BAD_DESPAWNS(208, "%s has @Despawns, so it must %s."),
    RNG_IN_COLUMNS(
            209,
            "%s takes an Rng, whose stream is keyed by entity, but runs on whole columns. Take components instead of columns, or remove the Rng."),
    RESULT_NEEDS_SOURCE(210, "%s runs %s, so it cannot return %s. %s"),
    DUPLICATE_SYSTEM(211, "%s and %s share the name %s. Rename one, or give it @System(name = \"...\")."),
    INHERITED_SYSTEM(
            212,
            "%s inherits the system %s, which would never run as part of it. Declare the system in %1$s itself, or stop extending %s."),

    COMPONENT_IN_BUNDLE(
            213,
            "%s holds %s, which belongs to a system's own row. Take it as a parameter of the system and pass it on, or hold a Lookup<%s> or a MutableLookup<%s>."),
    RECURSIVE_BUNDLE(
            214,
            "%s contains itself through %s, so it cannot be built. Move what the bundles share into one of its own."),
    BAD_LIFECYCLE(231, "%s, so it cannot %s. %s"),
    NOT_TRACKED(232, "%s has @Changed(%2$s.class), but %2$s does not note its changes. Annotate %2$s with @Tracked."),
    BAD_PARENT(
            233,
            "@Parent cannot be on %s in %s: a parent is only read. Take the component itself, or an Optional of it. To write it, ask a Hierarchy for the parent and use a MutableLookup."),
    BAD_CONDITION(234, "%s has @RunIf(\"%s\"), which %s. %s"),
    BAD_EVERY(235, "%s has every = %s, but counts calls of its phase. Use 1 or more."),
    BAD_PERIOD(236, "%s has everySeconds = %s, %s."),
    BAD_SORT(237, "%s has @SortsRows, so it must %s."),
    SPARSE_COLUMNS(
            238,
            "%s takes %s, but %s is @Sparse, so only some rows of a table hold it. Filter on it with @With, take it in a system that runs once per entity, or remove @Sparse."),

    KOTLIN_HIDDEN(
            241,
            "%s has an annotation, but would never run as a system: kapt hides it from processors, since %s. If it is no system, move it out of this class."),
    KOTLIN_COMPANION(242, "%s is in a companion object, and is a system of %s only with @JvmStatic. Add that."),
    KOTLIN_SYSTEM(243, "%s %s. %s"),
    KOTLIN_LISTED(244, "A world cannot list %s. %s"),

    NO_SYSTEMS(
            301,
            "%s is listed as a class of systems, but has no @System method. Annotate one, or take it off the list."),
    LISTED_TWICE(302, "%s is listed twice in %s, counting the worlds that it extends. List it once."),
    DUPLICATE_NAME(303, "%s and %s share the name %s in %s. Give one another with name = \"...\" on its annotation."),
    SAME_COMPONENTS(
            304,
            "%s and %s have the same components, so an entity could not tell which it is. Add a tag, a @Component with no fields, to one."),
    BAD_PHASE(305, "%s cannot have a phase named \"%s\": %s."),
    TWO_PARENTS(306, "%s extends two worlds, %s and %s. Extend one, and list the other's systems."),
    RESERVED_NAME(
            307,
            "%s would give %s the method getClass(), which every object has. Give it another name with name = \"...\" on its annotation."),

    TOO_MANY_WATCHERS(
            331,
            "%s has more than 32 systems with @Changed(%s.class), and a row has one bit for each. Merge some, or pass the changes on as events."),

    // The 800s are warnings.
    MUTABLE_STATIC(
            801,
            "%s is a mutable static field, which all worlds and threads share and no save holds. %s. To keep it, add @SuppressWarnings(\"COL801\")."),

    LOCAL_ANNOTATION(
            811,
            "%s does nothing on %s, since no processor is shown what is declared inside a method, an initializer or an enum constant. Move it to a top-level or nested class, or remove the annotation."),
    SAME_FILE_ELSEWHERE(
            812,
            "%s generates %s, whose name differs only by case from %s, so the build will fail on Windows and macOS. %s To keep it, add @SuppressWarnings(\"COL812\")."),
    NEARLY_TOO_LARGE(
            813,
            "%s may be too large for the JVM: depending on the compiler, its generated code needs %s. %s If it compiles, @SuppressWarnings(\"COL813\") keeps it as it is."),
    NOT_SAVED(
            814,
            "%s does nothing on %s, since saves hold components, resources and events, and no %s. Move it to one of those or to a field of one, or remove it."),
    KOTLIN_CONSTANT(
            815,
            "%s holds the enum %s, whose constant `%s` kapt hides, so a @Formerly on that constant does nothing. Give it a name that Java can spell. If it has no @Formerly, add @SuppressWarnings(\"COL815\")."),

    RUNTIME_MISSING(
            901,
            "Generated code needs dev.colonnade:colonnade-runtime, which is not on the class path. Add it as a dependency."),
    CANNOT_WRITE(
            902,
            "Could not write %s: %s. Check that the folder for generated sources is writable and that no other processor generates this name, or build from clean."),
    PROCESSOR_FAULT(
            903,
            "Colonnade's processor failed on %s: %s. This is a bug in Colonnade: please report it with this declaration.");

    private final int number;
    private final String template;

    Rule(int number, String template) {
        this.number = number;
        this.template = template;
    }

    public String code() {
        return "COL" + number;
    }

    /** Returns a breach of this rule, to be reported on the user's own line. */
    @SuppressWarnings("AnnotateFormatMethod") // The template is this rule's, not an argument.
    public Problem at(Element element, Object... arguments) {
        return new Problem(element, "[" + code() + "] " + String.format(Locale.ROOT, template, arguments));
    }
}
