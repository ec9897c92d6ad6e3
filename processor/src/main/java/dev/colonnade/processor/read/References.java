package dev.colonnade.processor.read;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Kind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Follows a type that must be of a certain kind to its declaration. */
final class References {
    private final Resolver resolver;

    References(Resolver resolver) {
        this.resolver = resolver;
    }

    /** Returns the declaration of a type, or null if it has none of Colonnade's annotations. */
    @Nullable
    Declaration find(TypeMirror type) {
        TypeElement element = Mirrors.element(type);
        return element == null || Mirrors.kinds(element).isEmpty() ? null : resolver.declaration(element);
    }

    Declaration require(Kind kind, TypeMirror type, Element origin, String user) {
        String text = Mirrors.typeRef(type).text();
        TypeElement element = Mirrors.element(type);
        // The kind comes first: reading a wrong kind could lead back to the declaration that is being read.
        if (element == null || !Mirrors.kinds(element).contains(kind)) {
            throw Rule.NOT_A
                    .at(origin, text, kind.annotation(), user, KindAdvice.forUse(kind, type, origin, resolver))
                    .refusal();
        }
        return resolver.declaration(element);
    }

    Data component(TypeMirror type, Element origin, String user) {
        return (Data) require(Kind.COMPONENT, type, origin, user);
    }

    /** Reads the {@code @With}, {@code @Without} and {@code @AnyOf} of a system or a view. */
    Filter filter(Element element, String owner, Report report) {
        return new Filter(
                components(element, Api.WITH, owner, report),
                components(element, Api.WITHOUT, owner, report),
                components(element, Api.ANY_OF, owner, report));
    }

    /** Reads an annotation whose value names components. */
    List<Data> components(Element element, String annotation, String owner, Report report) {
        String written = Api.written(annotation);
        List<Data> components = new ArrayList<>();
        Mirrors.annotation(element, annotation)
                .ifPresent(mirror -> report.attempt(() -> {
                    List<TypeMirror> types = Mirrors.types(mirror, "value");
                    if (types.isEmpty()) {
                        report.add(Rule.EMPTY_FILTER.at(element, written, owner));
                    }
                    components.addAll(report.each(
                            types, (TypeMirror type) -> component(type, element, written + " on " + owner)));
                }));
        return components.stream().distinct().toList();
    }
}
