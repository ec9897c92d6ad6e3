package dev.colonnade.processor.read;

import dev.colonnade.processor.diagnostic.Refusal;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.World;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Gives readers the declarations that they come across, each read and validated once a round. */
public interface Resolver {
    /** Returns a type that has one of the annotations in {@link Kind}, or throws its {@link Refusal}. */
    Declaration declaration(TypeElement type);

    /** Returns a class of systems whose loops exist, or throws its {@link Refusal}. */
    SystemClass listedSystems(TypeElement type, Element listedOn);

    /** Returns a world's class from an earlier build, or null if this compilation generates it. */
    @Nullable
    TypeElement compiledClass(TypeElement type, World world);

    /** Returns whether a world in this compilation will generate a world or an entity class of this simple name. */
    boolean isWorldName(String simpleName);

    /** Returns whether this compilation has a type's source. */
    boolean isInSource(TypeElement type);

    /** Returns whether other processors have yet to generate anything. */
    boolean isFirstRound();
}
