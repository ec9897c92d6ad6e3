package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.View;
import dev.colonnade.processor.model.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/** Checks one declaration. */
public final class DeclarationValidator {
    private DeclarationValidator() {}

    public static void validate(Declaration declaration) {
        Report report = new Report();
        String name = declaration.type().simpleName();
        Visibility visibility = new Visibility(declaration.type().packageName(), name, declaration.origin(), report);
        List<String> memberClasses = declaration.kind().memberClasses();
        memberClasses.forEach(member -> visibility.requireNotHidden(declaration.type(), member));
        if (declaration instanceof Data data) {
            visibility.requireFields(data);
            data.allFields().stream()
                    .flatMap(field -> field.type().classes().stream())
                    .forEach(type -> memberClasses.forEach(member -> visibility.requireNotHidden(type, member)));
        } else if (declaration instanceof Archetype archetype) {
            requireDistinct(name, archetype.parts(), report);
            for (Part part : archetype.parts()) {
                Data component = part.component();
                if (component != null && component.isSparse()) {
                    report.attempt(() -> {
                        throw Rule.SPARSE_PART
                                .at(part.origin(), name, part.name(), component.name())
                                .refusal();
                    });
                }
            }
        } else if (declaration instanceof View view) {
            requireDistinct(name, view.shown(), report);
            requireSatisfiable(name, view.filter(), view.origin(), report);
        } else if (declaration instanceof Bundle bundle) {
            report.attempt(() -> SourceValidator.validate(bundle));
        } else if (declaration instanceof World world) {
            world.mentioned()
                    .forEach(type -> memberClasses.forEach(member -> visibility.requireNotHidden(type, member)));
            new WorldValidator(world, report).validate();
        }
        report.requireClean();
    }

    static void requireSatisfiable(String owner, Filter filter, Element origin, Report report) {
        List<Data> contested =
                filter.with().stream().filter(filter.without()::contains).toList();
        if (contested.isEmpty() && filter.without().containsAll(filter.anyOf())) {
            contested = filter.anyOf();
        }
        if (!contested.isEmpty()) {
            report.add(Rule.NEVER_MATCHES.at(
                    origin, owner, contested.stream().map(Data::name).collect(Collectors.joining(" and "))));
        }
    }

    private static void requireDistinct(String owner, List<Part> parts, Report report) {
        Set<Data> seen = new HashSet<>();
        for (Part part : parts) {
            if (!seen.add(part.data())) {
                report.add(Rule.REPEATED_COMPONENT.at(
                        part.origin(), owner, part.data().name()));
            }
        }
    }
}
