package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the loops of one class of systems can see and name. */
public interface Surroundings {
    /** Returns what is known of a type's code, or null if it is not to be seen through. */
    @Nullable
    Summary summary(ClassRef type);

    /** Returns the code of a member that a loop cannot call, if it is in the systems' own file, or else null. */
    @Nullable
    Routine hiddenRoutine(Member member);

    /** Returns whether generated code beside the class can name a type. */
    boolean canName(ClassRef type);

    String packageName();

    Member memberOf(SystemMethod system);

    TypeRef resultOf(SystemMethod system);

    /** Returns whether the build has the Vector API. */
    boolean hasVectors();

    /** Returns the generated classes whose code {@link #summary} has given out so far. */
    List<Reliance> reliances();

    /**
     * Something that a loop takes from another file, which may be compiled again without it.
     *
     * @param stamp the generated class that tells the present state
     * @param fingerprint of the type's bodies, or null if the loop only takes it for a plain record
     */
    record Reliance(ClassRef type, ClassRef stamp, @Nullable Long fingerprint) {}

    /** Returns whether generated code beside the class can use a member. */
    default boolean canUse(Member member) {
        boolean isOpen = member.access() == ClassRef.Access.PUBLIC
                || (member.access() == ClassRef.Access.PACKAGE
                        && member.owner().packageName().equals(packageName()));
        return isOpen && (!member.isStatic() || canName(member.owner()));
    }

    default @Nullable Shape shape(TypeRef type) {
        if (!(type instanceof TypeRef.Named named)) {
            return null;
        }
        Shape builtIn = Shape.builtIn(named);
        Summary summary = builtIn == null && !named.isGeneric() ? summary(named.raw()) : null;
        return summary == null ? builtIn : summary.shape();
    }
}
