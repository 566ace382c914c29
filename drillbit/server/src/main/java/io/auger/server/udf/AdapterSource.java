package io.auger.server.udf;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.apache.drill.exec.expr.DrillAggFunc;
import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/**
 * Writes the subclass of {@link DrillCall} that has a function's plain methods. It is defined in the function's own
 * package, so that it reaches the fields as directly as the function does.
 */
final class AdapterSource {
    private static final String COLUMN = FlatColumn.class.getName();

    private final DrillFunction function;
    private final String owner;
    private final String packageName;
    private final String name;

    AdapterSource(DrillFunction function) {
        this.function = function;
        this.owner = function.type.getName();
        this.packageName = function.type.getPackageName();
        this.name = nameFor(function.type);
    }

    static String nameFor(Class<?> function) {
        String owner = function.getName();
        return owner.substring(owner.lastIndexOf('.') + 1).replace('$', '_') + "_Adapter";
    }

    Class<?> define() {
        return define(function.type, text());
    }

    /** Compiles one class into the package and loader of a function's. */
    static Class<?> define(Class<?> function, String source) {
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(function.getClassLoader());
        try {
            compiler.cook(source);
            return MethodHandles.privateLookupIn(function, MethodHandles.lookup())
                    .defineClass(compiler.getBytecodes().values().iterator().next());
        } catch (CompileException | IllegalAccessException | LinkageError e) {
            throw new AugerException("Class " + function.getName() + " cannot be loaded: " + e, e);
        }
    }

    private String text() {
        return """
                package %1$s;
                public final class %2$s extends %3$s {
                  private final %4$s instance;
                  public %2$s(%5$s call) { super(%4$s.class, call); instance = (%4$s) function; }
                  public static %6$s type(%5$s call) { return %7$s.of(%4$s.class).resultType(call); }
                  %8$s
                }
                """.formatted(
                        packageName,
                        name,
                        DrillCall.class.getName(),
                        owner,
                        Call.class.getName(),
                        Type.class.getName(),
                        DrillFunction.class.getName(),
                        function.isAggregate() ? aggregateMethods() : scalarMethod());
    }

    private String scalarMethod() {
        List<String> formals = Lists.concat(List.of(name + " self"), formals());
        String body = owner + " f = self.instance;" + loads("out.appendNull(); return;")
                + produce(DrillSimpleFunc.class, "eval");
        Slot output = function.output;
        if (output.carrier().isPrimitive() && !function.acceptsNulls() && !function.canGiveNull()) {
            return method(
                    "static " + output.carrier() + " eval", formals, body + "return " + access(output) + ".get();");
        }
        return method("static void eval", Lists.concat(formals, List.of(COLUMN + " out")), body + append());
    }

    private String aggregateMethods() {
        String receiver = name + " self = this;" + owner + " f = instance;";
        return method("void add", formals(), receiver + loads("return;") + invoke(DrillAggFunc.class, "add"))
                + method(
                        "void result",
                        List.of(COLUMN + " out"),
                        receiver + produce(DrillAggFunc.class, "output") + append());
    }

    private static String method(String head, List<String> formals, String body) {
        return "public " + head + "(" + String.join(", ", formals) + ") {" + body + "}\n";
    }

    private List<String> formals() {
        List<String> formals = new ArrayList<>();
        for (Slot parameter : function.parameters) {
            formals.add(function.carrierOf(parameter).getName() + (parameter.isArray() ? "[]" : "") + " a"
                    + formals.size());
        }
        return formals;
    }

    private String loads(String onNull) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < function.parameters.size(); i++) {
            Slot parameter = function.parameters.get(i);
            boolean isPrimitive = function.carrierOf(parameter).isPrimitive();
            if (function.acceptsNulls() && !function.seesNulls(parameter) && !isPrimitive) {
                text.append("if (" + (parameter.isArray() ? "hasNull(a" + i + ")" : "a" + i + ".isNull()") + ") {"
                        + onNull + "}");
            }
            if (function.carrierOf(parameter) != Value.class) {
                text.append(access(parameter) + ".set(a" + i + ");");
            } else if (parameter.isScalar() && !parameter.isArray()) {
                text.append(access(parameter)
                        + ".load(a#.type(), a#.column(), a#.row());".replace("#", Integer.toString(i)));
            } else {
                text.append("self.load(" + i + ", a" + i + ");");
            }
        }
        return text.toString();
    }

    private String produce(Class<?> api, String method) {
        return (function.output.isWriter() ? "self.writer()" : access(function.output)) + ".clear();"
                + invoke(api, method);
    }

    private static String invoke(Class<?> api, String method) {
        return "((" + api.getName() + ") f)." + method + "();";
    }

    private String append() {
        if (function.output.isWriter()) {
            return "self.writer().appendTo(out);";
        }
        String output = access(function.output);
        return (function.canGiveNull() ? "" : output + ".markSet();") + output + ".appendTo(self.resultType, out);";
    }

    private String access(Slot slot) {
        return slot.isPrivate()
                ? "((" + slot.type().getName() + ") self.privateField(" + function.parameters.indexOf(slot) + "))"
                : "f." + slot.field().getName();
    }
}
