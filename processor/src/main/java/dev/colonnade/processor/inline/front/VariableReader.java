package dev.colonnade.processor.inline.front;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads uses of, and assignments to, locals, fields and array elements. */
final class VariableReader {
    private static final String ASSIGNMENT = "_ASSIGNMENT";

    private final Context context;

    /** A variable whose object and index have been evaluated. */
    private record Variable(TypeMirror type, Supplier<Value> get, Consumer<Expr> set) {}

    VariableReader(Context context) {
        this.context = context;
    }

    /** Returns what a tree assigns to, or null if it is no assignment, increment or decrement. */
    static @Nullable ExpressionTree targetOf(Tree tree) {
        if (tree instanceof AssignmentTree assignment) {
            return assignment.getVariable();
        }
        if (tree instanceof CompoundAssignmentTree assignment) {
            return assignment.getVariable();
        }
        return tree instanceof UnaryTree unary && tree.getKind().name().endsWith("CREMENT")
                ? unary.getExpression()
                : null;
    }

    Value read(ExpressionTree tree) {
        if (tree instanceof IdentifierTree name && name.getName().contentEquals("this")) {
            return context.self();
        }
        if (tree instanceof MemberSelectTree select && select.getIdentifier().contentEquals("class")) {
            TypeMirror type = context.names.type(select.getExpression());
            TypeMirror literal =
                    context.types.getDeclaredType(context.members.known(Class.class), context.conversions.boxed(type));
            return context.let("type", Op.CLASS, literal, null, List.of(Constant.nullOf(Conversions.ref(type))));
        }
        return variable(tree).get().get();
    }

    Value assignment(ExpressionTree tree) {
        Conversions conversions = context.conversions;
        Variable variable = variable(ExpressionReader.bare(Objects.requireNonNull(targetOf(tree))));
        if (tree instanceof AssignmentTree plain) {
            return store(variable, context.expressions.as(plain.getExpression(), variable.type()));
        }
        Value before = variable.get().get();
        String kind = tree.getKind().name();
        if (tree instanceof CompoundAssignmentTree compound) {
            String operator = kind.substring(0, kind.length() - ASSIGNMENT.length());
            return store(variable, context.expressions.binary(operator, before, compound.getExpression(), tree));
        }
        TypeMirror type = conversions.promoted(before.type());
        Value after = store(
                variable,
                conversions.apply(
                        kind.endsWith("INCREMENT") ? Op.ADD : Op.SUBTRACT,
                        type,
                        conversions.cast(before, type),
                        conversions.cast(conversions.constant(1, ""), type)));
        return kind.startsWith("PREFIX") ? after : before;
    }

    private Value store(Variable variable, Value value) {
        TypeMirror primitive = context.conversions.unboxed(variable.type());
        boolean narrows = primitive != null && value.type().getKind().isPrimitive();
        Value stored = context.conversions.cast(
                narrows ? context.conversions.cast(value, Objects.requireNonNull(primitive)) : value, variable.type());
        variable.set().accept(stored.atom());
        return new Value(stored.atom(), variable.type());
    }

    /** Returns the class that the part before a dot names, or null if that part is a value. */
    @Nullable
    TypeElement qualifyingClass(ExpressionTree tree) {
        String head = Names.head(tree);
        if (head == null || head.equals("this") || context.local(head) != null || context.names.field(head) != null) {
            return null;
        }
        if (head.equals("super")) {
            throw new Unsupported("uses super");
        }
        if (tree instanceof MemberSelectTree select) {
            TypeElement outer = qualifyingClass(select.getExpression());
            String name = select.getIdentifier().toString();
            if (outer != null && context.members.field(outer, name, context.names.owner()) != null) {
                return null;
            }
        }
        return context.names.findClass(tree);
    }

    private Variable variable(ExpressionTree tree) {
        if (tree instanceof ArrayAccessTree access) {
            Value array = context.expressions.read(access.getExpression());
            Value index = context.expressions.as(access.getIndex(), context.conversions.primitive(TypeKind.INT));
            return element(array, index.atom(), tree);
        }
        if (tree instanceof MemberSelectTree select) {
            return selected(select);
        }
        String name = ((IdentifierTree) tree).getName().toString();
        Value local = context.local(name);
        if (local != null) {
            return local(name, local);
        }
        VariableElement field = context.names.field(name);
        if (field == null) {
            throw Unsupported.unknown(name);
        }
        if (!Members.isStatic(field)
                && !field.equals(context.members.field(context.names.owner(), name, context.names.owner()))) {
            throw new Unsupported("uses a field of an enclosing object");
        }
        return field(field, Members.isStatic(field) ? null : context.self(), tree);
    }

    /** A later part of the same expression may assign the variable, so its value is copied. */
    private Variable local(String name, Value local) {
        return new Variable(
                local.type(),
                () -> context.isReassigned(name)
                        ? new Value(context.code.let(name, local.atom()), local.type())
                        : local,
                value -> context.code.assign((Local) local.atom(), value));
    }

    Value elementOf(Value array, Expr index, Tree tree) {
        return element(array, index, tree).get().get();
    }

    private Variable element(Value array, Expr index, Tree tree) {
        TypeMirror type = ((ArrayType) array.type()).getComponentType();
        return new Variable(
                type,
                () -> {
                    context.at(tree);
                    return context.let("element", Op.ELEMENT, type, null, List.of(array.atom(), index));
                },
                value -> context.code.run(Apply.of(Op.SET_ELEMENT, IrTypes.VOID, array.atom(), index, value)));
    }

    private Variable selected(MemberSelectTree select) {
        String name = select.getIdentifier().toString();
        Map<String, Local> ownFields = context.ownFields;
        if (ownFields != null
                && select.getExpression() instanceof IdentifierTree self
                && self.getName().contentEquals("this")) {
            TypeMirror type = find(context.names.owner(), name).asType();
            Local field = ownFields.computeIfAbsent(name, unused -> context.code.local(name, Conversions.ref(type)));
            return local("", new Value(field, type));
        }
        TypeElement owner = qualifyingClass(select.getExpression());
        if (owner != null) {
            return field(find(owner, name), null, select);
        }
        Value object = context.expressions.read(select.getExpression());
        if (object.type().getKind() == TypeKind.ARRAY) {
            TypeMirror type = context.conversions.primitive(TypeKind.INT);
            context.at(select);
            return local("", context.let("length", Op.LENGTH, type, null, List.of(object.atom())));
        }
        VariableElement field = find(context.classOf(object), name);
        return field(field, Members.isStatic(field) ? null : object, select);
    }

    private VariableElement find(TypeElement owner, String name) {
        VariableElement field = context.members.field(owner, name, context.names.owner());
        if (field == null) {
            throw Unsupported.unknown(owner.getSimpleName() + "." + name);
        }
        return field;
    }

    Value staticField(TypeElement owner, String name, Tree tree) {
        return field(find(owner, name), null, tree).get().get();
    }

    private Variable field(VariableElement field, @Nullable Value object, Tree tree) {
        String name = field.getSimpleName().toString();
        TypeMirror type = Context.upperBound(object == null ? field.asType() : context.typeIn(object.type(), field));
        Member member = context.members.describe(
                field, object == null ? Member.Binding.STATIC : Member.Binding.FINAL, Member.Lookup.BY_NAME);
        List<Expr> operands = object == null ? List.of() : List.of(object.atom());
        Op op = object == null && field.getModifiers().contains(Modifier.FINAL) ? Op.STATIC_FINAL : Op.FIELD;
        return new Variable(
                type,
                () -> {
                    context.at(tree);
                    Object constant = field.getConstantValue();
                    if (constant == null) {
                        return context.let(op == Op.FIELD ? name : "", op, type, member, operands);
                    }
                    operands.forEach(context.code::failIfNull);
                    context.names.constantsFrom.add(Members.ownerOf(field));
                    return context.conversions.constant(constant, name);
                },
                value -> context.code.run(new Apply(
                        Op.SET_FIELD,
                        IrTypes.VOID,
                        member,
                        Stream.concat(operands.stream(), Stream.of(value)).toList())));
    }
}
