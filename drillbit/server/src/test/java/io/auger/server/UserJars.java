package io.auger.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** Builds jars as a user would, from Java text. */
public final class UserJars {
    private static final String HEAD = """
            package p;
            import io.netty.buffer.DrillBuf;
            import javax.inject.Inject;
            import org.apache.drill.exec.expr.*;
            import org.apache.drill.exec.expr.annotations.*;
            import org.apache.drill.exec.expr.fn.impl.*;
            import org.apache.drill.exec.expr.holders.*;
            import org.apache.drill.exec.ops.*;
            import org.apache.drill.exec.server.options.*;
            import org.apache.drill.exec.util.*;
            import org.apache.drill.exec.vector.complex.reader.*;
            import org.apache.drill.exec.vector.complex.writer.BaseWriter.*;
            import static org.apache.drill.exec.expr.annotations.FunctionTemplate.FunctionScope.*;
            import static org.apache.drill.exec.expr.annotations.FunctionTemplate.NullHandling.*;
            """;

    private UserJars() {}

    /** Compiles the members of a class {@code p.Functions}. */
    public static void build(Path jar, String members) throws IOException {
        Path classes = Files.createTempDirectory(Files.createDirectories(jar.getParent()), "classes");
        Path source =
                Files.writeString(classes.resolve("Functions.java"), HEAD + "public class Functions {" + members + "}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("drill-module.conf"));
            out.write("drill { classpath.scanning { packages : ${?drill.classpath.scanning.packages} [ p ] } }"
                    .getBytes(UTF_8));
            for (String name : classes.toFile().list((folder, file) -> file.endsWith(".class"))) {
                out.putNextEntry(new JarEntry("p/" + name));
                Files.copy(classes.resolve(name), out);
            }
        }
    }

    /** A function that adds to a number, by way of a library class that every such jar has its own version of. */
    public static String adding(String name, int amount) {
        return """
                static class Library { static long amount() { return %d; } }
                @FunctionTemplate(name = "%s", scope = SIMPLE, nulls = NULL_IF_NULL)
                public static class Add implements DrillSimpleFunc {
                  @Param BigIntHolder in; @Output BigIntHolder out;
                  public void setup() {}
                  public void eval() { out.value = Math.addExact(in.value, Library.amount()); }
                }
                """.formatted(amount, name);
    }
}
