package dev.colonnade.processor.inline.front;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.read.Mirrors;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** What the readers of one routine share: its variables, its code so far, and each other. */
final class Context {
    /** No method that is worth inlining has more values, and a switch that falls through repeats its cases. */
    private static final int MAX_SIZE = 20_000;

    final Types types;
    final Members members;
    final Names names;
    final Builder code = new Builder();
    final Conversions conversions;
    final Overloads overloads;
    final ExpressionReader expressions = new ExpressionReader(this);
    final VariableReader variables = new VariableReader(this);
    final CallReader calls = new CallReader(this);
    final StatementReader statements = new StatementReader(this);
    final SwitchReader switches = new SwitchReader(this);

    /** Null in static code, and in a constructor until the record exists. */
    @Nullable
    Value self;

    /** In a canonical constructor, the fields that it has assigned. */
    @Nullable
    Map<String, Local> ownFields;

    private final Function<Tree, Integer> lines;
    private final Set<String> reassigned = new HashSet<>();
    private Map<String, Optional<Value>> scope = new HashMap<>();

    /** The variables that only gather the result of a {@code ?:} or a switch. */
    final Set<Local> merges = new HashSet<>();

    Context(Types types, Members members, Names names, Function<Tree, Integer> lines) {
        this.types = types;
        this.members = members;
        this.names = names;
        this.lines = lines;
        conversions = new Conversions(types, members, code);
        overloads = new Overloads(types, conversions);
    }

    /** Makes a tree's line that of the code which follows. */
    void at(Tree tree) {
        if (code.size() > MAX_SIZE) {
            throw new Unsupported("is in a method that is too long");
        }
        int line = lines.apply(tree);
        if (line > 0 && line != code.place().line()) {
            code.at(code.place().at(line));
        }
    }

    /** Notes the names that are assigned anywhere in a routine. */
    void survey(Tree routine) {
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                ExpressionTree target = tree == null ? null : VariableReader.targetOf(tree);
                if (target != null && ExpressionReader.bare(target) instanceof IdentifierTree name) {
                    reassigned.add(name.getName().toString());
                }
                return super.scan(tree, null);
            }
        }.scan(routine, null);
    }

    boolean isReassigned(String name) {
        return reassigned.contains(name);
    }

    /** Declares a variable until the end of the present scope. */
    Local declare(CharSequence name, TypeMirror type, @Nullable Object constant) {
        Local local = code.declared(name.toString(), Conversions.ref(type));
        scope.put(name.toString(), Optional.of(new Value(local, type, constant)));
        return local;
    }

    /** Declares a variable whose declaration is jumped over, and whose use is therefore not translated. */
    void declareSkipped(CharSequence name) {
        scope.put(name.toString(), Optional.empty());
    }

    @Nullable
    Value local(String name) {
        return scope.containsKey(name)
                ? scope.get(name).orElseThrow(() -> new Unsupported("uses a variable that another case declares"))
                : null;
    }

    <T> T scoped(Supplier<T> reading) {
        Map<String, Optional<Value>> outer = scope;
        scope = new HashMap<>(outer);
        T result = reading.get();
        scope = outer;
        return result;
    }

    void inScope(Runnable reading) {
        boolean unused = scoped(() -> {
            reading.run();
            return true;
        });
    }

    Value self() {
        if (self == null) {
            throw new Unsupported("uses an object that is still being constructed");
        }
        return self;
    }

    /** Evaluates an operation, and returns its value. */
    Value let(String hint, Op op, TypeMirror type, @Nullable Member member, List<Expr> operands) {
        Apply apply = new Apply(op, Conversions.ref(type), member, operands);
        if (type.getKind() == TypeKind.VOID) {
            code.run(apply);
            return new Value(Constant.undefined(IrTypes.VOID), type);
        }
        return new Value(code.let(hint, apply), type);
    }

    /** Returns the type of a field or a method as a value of the given type has it. */
    TypeMirror typeIn(TypeMirror site, Element member) {
        return Members.isStatic(member)
                ? member.asType()
                : types.asMemberOf((DeclaredType) types.capture(site), member);
    }

    /** Returns what can be said of a value whose type is a captured wildcard. */
    static TypeMirror upperBound(TypeMirror type) {
        return type instanceof TypeVariable variable
                        && variable.asElement().getSimpleName().toString().startsWith("<")
                ? upperBound(variable.getUpperBound())
                : type;
    }

    TypeElement classOf(Value value) {
        TypeElement element = Mirrors.element(value.type());
        if (element == null) {
            throw new Unsupported("uses a member of an array");
        }
        return element;
    }
}
