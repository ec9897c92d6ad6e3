package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A type whose values can stand in local variables, one for each part: a record, {@code Entity}, {@code Optional} or a box.
 *
 * @param constructor a record's canonical one, or null for the others, whose identity means nothing
 * @param hasOwnConstructor whether the user declares that one
 */
public record Shape(List<Slot> parts, @Nullable Member constructor, boolean hasOwnConstructor) {
    public static final String ID = "id";
    public static final String PRESENT = "present";
    public static final String VALUE = "value";

    /** A part. If the user declares its accessor, then only the record's own code can read it as it is. */
    public record Slot(String name, TypeRef type, boolean hasOwnAccessor) {}

    /** Returns the shape of a type other than a record, or null. */
    public static @Nullable Shape builtIn(TypeRef.Named type) {
        TypeRef unboxed = IrTypes.unboxed(type.raw());
        if (unboxed != null) {
            return of(new Slot(VALUE, unboxed, false));
        }
        if (type.equals(IrTypes.ENTITY)) {
            return of(new Slot(ID, IrTypes.LONG, false));
        }
        return type.raw().equals(IrTypes.OPTIONAL)
                        && type.arguments().size() == 1
                        && !(type.arguments().get(0) instanceof TypeRef.Wildcard)
                ? of(
                        new Slot(PRESENT, IrTypes.BOOLEAN, false),
                        new Slot(VALUE, type.arguments().get(0), false))
                : null;
    }

    private static Shape of(Slot... parts) {
        return new Shape(List.of(parts), null, false);
    }

    /** Returns the read of a part of a value that is no record. */
    public static Apply part(Expr whole, String name) {
        Shape shape = Objects.requireNonNull(builtIn((TypeRef.Named) whole.type()));
        return shape.read(whole, shape.indexOf(name));
    }

    public Apply read(Expr whole, int index) {
        Slot part = parts.get(index);
        ClassRef.Access access = part.hasOwnAccessor() ? ClassRef.Access.PRIVATE : ClassRef.Access.PUBLIC;
        Member member = new Member(
                IrTypes.classOf(whole.type()),
                part.name(),
                Integer.toString(index),
                access,
                Member.Binding.FINAL,
                Member.Lookup.BY_NAME);
        return Apply.of(Op.PART, part.type(), member, whole);
    }

    /** Returns which part a {@link #read} is of. */
    public static int positionOf(Apply read) {
        return Integer.parseInt(read.target().key());
    }

    /** Returns the position of a part, or -1. */
    public int indexOf(String name) {
        return parts.stream().map(Slot::name).toList().indexOf(name);
    }

    public boolean isPlain() {
        return !hasOwnConstructor && parts.stream().noneMatch(Slot::hasOwnAccessor);
    }
}
