package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.View;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.World;
import java.util.List;

/**
 * A 64-bit FNV-1a hash of all that other generated classes assume about a declaration. It is the same from source and
 * from a class file.
 *
 * <p>Libraries hold these numbers, so hashing an existing declaration differently needs a new version of the internal
 * interface. Hash a new feature only where it is used.
 */
public final class Fingerprint {
    private long hash = 0xcbf29ce484222325L;

    private Fingerprint() {}

    public static long of(Declaration declaration) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.declaration(declaration);
        return fingerprint.hash;
    }

    public static long of(SystemClass owner) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.systems(owner);
        return fingerprint.hash;
    }

    public static long of(String text) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.add(text);
        return fingerprint.hash;
    }

    private void declaration(Declaration declaration) {
        name(declaration);
        if (declaration instanceof Data data) {
            data.allFields().forEach(this::field);
            add(data.isTracked(), data.indexedFields().stream().map(Field::name).toList());
        } else if (declaration instanceof Archetype archetype) {
            archetype.parts().forEach(this::part);
        } else if (declaration instanceof View view) {
            view.parts().forEach(this::part);
            filter(view.filter());
        } else if (declaration instanceof Bundle bundle) {
            bundle.members().forEach(this::member);
        } else if (declaration instanceof World world) {
            world.held().forEach(this::declaration);
            for (World ancestor : world.lineage()) {
                for (World.Phase phase : ancestor.phases()) {
                    add(phase.name());
                    phase.classes().forEach(this::systems);
                }
            }
        }
    }

    private void field(Field field) {
        add(
                field.dottedPath(),
                field.type().text(),
                field.type().classes().stream().map(ClassRef::qualifiedName).toList());
    }

    private void part(Part part) {
        add(part.name(), part.isOptional());
        if (part.component() != null) {
            name(part.component());
        }
    }

    private void member(Parameter member) {
        if (member instanceof Term term) {
            add(term.text());
            term(term);
        } else {
            name((Bundle) member);
        }
    }

    private void term(Term term) {
        add(term.role());
        if (term.subject() != null) {
            name(term.subject());
        }
    }

    private void systems(SystemClass owner) {
        add(owner.type().qualifiedName());
        for (SystemMethod system : owner.systems()) {
            add(system.outline(), system.isStatic(), system.flush(), system.despawns());
            system.termsWithCondition().forEach(this::term);
            filter(system.annotated());
            When when = system.when();
            add(when.every(), !when.conditions().isEmpty());
            if (when.everySeconds() != 0) {
                add(Double.doubleToLongBits(when.everySeconds()));
            }
            when.listeners().forEach(this::add);
            names(when.changed());
            for (When.Trigger trigger : when.triggers()) {
                add(trigger.onAdd());
                name(trigger.component());
            }
        }
    }

    private void filter(Filter filter) {
        names(filter.with());
        names(filter.without());
        names(filter.anyOf());
    }

    private void names(List<Data> components) {
        add(components.size());
        components.forEach(this::name);
    }

    private void name(Declaration declaration) {
        add(declaration.kind().annotation(), declaration.type().qualifiedName(), declaration.name());
        if (declaration instanceof Data data && data.isSparse()) {
            add("sparse");
        }
    }

    private void add(Object... values) {
        for (Object value : values) {
            (value + "\n").chars().forEach(c -> hash = (hash ^ c) * 0x100000001b3L);
        }
    }
}
