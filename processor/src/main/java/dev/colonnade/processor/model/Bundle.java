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
}
