package wora;

import java.io.StringWriter;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * Keeps javac's picture of the JDK from one compilation to the next, which is most of the cost of a small one. It uses
 * JavacTaskPool, as jshell does, through reflection because Java 8 lacks it. Only for sources in the unnamed package.
 */
final class ReusedContext implements InvocationHandler {
    private final Class<?> poolClass = Class.forName("com.sun.tools.javac.api.JavacTaskPool");
    private final Object worker = Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Class.forName(poolClass.getName() + "$Worker")}, this);
    private final Object pool = poolClass.getConstructor(int.class).newInstance(1);

    private ReusedContext() throws ReflectiveOperationException {}

    /** Null if this javac cannot do it. */
    static ReusedContext create() {
        try {
            return new ReusedContext();
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    boolean compile(JavaFileManager files, List<String> options, Iterable<? extends JavaFileObject> sources) {
        try {
            Object[] arguments = {
                new StringWriter(), files, new DiagnosticCollector<JavaFileObject>(), options, null, sources, worker
            };
            return (Boolean) method(poolClass, "getTask").invoke(pool, arguments);
        } catch (ReflectiveOperationException failure) {
            return false;
        }
    }

    /** JavacTaskPool.Worker.withTask. */
    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
        Object context = method(arguments[0].getClass(), "getContext").invoke(arguments[0]);
        Boolean compiled = ((JavaCompiler.CompilationTask) arguments[0]).call();
        forgetUnnamedPackage(context);
        return compiled;
    }

    /**
     * The pool drops only top-level classes from the symbol table, and leaves even those in their package. A nested class
     * would hand its cached erasure to the next one of its name.
     */
    private static void forgetUnnamedPackage(Object context) throws ReflectiveOperationException {
        Class<?> table = Class.forName("com.sun.tools.javac.code.Symtab");
        Object symbols = method(table, "instance").invoke(null, context);
        Object module = field(symbols, "unnamedModule");
        Object unnamed = field(module, "unnamedPackage");
        Method packageOf = method(Class.forName("com.sun.tools.javac.code.Symbol"), "packge");
        List<Object> names = new ArrayList<>();
        for (Object symbol : (Iterable<?>) method(table, "getAllClasses").invoke(symbols)) {
            if (packageOf.invoke(symbol) == unnamed) {
                names.add(field(symbol, "flatname"));
            }
        }
        Method remove = method(table, "removeClass");
        for (Object name : names) {
            remove.invoke(symbols, module, name);
        }
        unnamed.getClass().getField("members_field").set(
                unnamed,
                method(Class.forName("com.sun.tools.javac.code.Scope$WriteableScope"), "create").invoke(null, unnamed));
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        return owner.getClass().getField(name).get(owner);
    }

    private static Method method(Class<?> owner, String name) throws NoSuchMethodException {
        for (Method method : owner.getMethods()) {
            if (method.getName().equals(name)) {
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }
}
