package dev.colonnade.processor.model;

import java.util.List;
import javax.lang.model.element.Element;

/** A {@code @Params} record. No world holds it: systems take its members. */
public record Bundle(ClassRef type, String name, List<Parameter> members, Element origin)
        implements Declaration, Parameter {
    @Override
    public Kind kind() {
        return Kind.PARAMS;
    }

    /** Classes of systems may each nest a bundle of one name. */
    @Override
    public ClassRef stamp() {
        return type.sibling(String.join("_", type.simpleNames()) + "_Stamp");
    }

    /** Returns it as the parameter list of a system. */
    public Signature opened() {
        return new Signature(List.of(this), List.of(origin));
    }
}
