package dev.colonnade.processor.inline.front;

import com.sun.source.tree.Tree;

/** Ends the reading of a method, which then stays an ordinary call. */
final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether a name was not found, which a later round may generate. */
    final boolean mayResolve;

    /** Takes a predicate, such as "has a try statement". */
    Unsupported(String what) {
        this(what, false);
    }

    private Unsupported(String what, boolean mayResolve) {
        super(what, null, false, false);
        this.mayResolve = mayResolve;
    }

    static Unsupported unknown(Object name) {
        return new Unsupported("names " + name + ", which the processor cannot find", true);
    }

    static Unsupported construct(Tree tree) {
        String noun = switch (tree.getKind().name()) {
            case "TRY" -> "a try statement";
            case "ASSERT" -> "an assert statement";
            case "SYNCHRONIZED" -> "a synchronized statement";
            case "LAMBDA_EXPRESSION", "MEMBER_REFERENCE" ->
                "a lambda or method reference that is not passed to Optional";
            case "CLASS", "RECORD", "ENUM", "INTERFACE" -> "a local class";
            default -> "a construct that is not translated (" + tree.getKind() + ")";
        };
        return new Unsupported("has " + noun);
    }
}
