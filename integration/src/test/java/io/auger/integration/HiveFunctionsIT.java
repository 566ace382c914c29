package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Functions that were written for Hive, in a jar of the site. */
class HiveFunctionsIT {
    @SuppressWarnings("deprecation") // Many users' functions are of this kind.
    @Description(name = "repeated")
    public static class Repeated extends UDF {
        public String evaluate(String text, Integer times) {
            return text == null ? "nothing" : text.repeat(times);
        }
    }

    @Description(name = "same,unchanged")
    public static class Same extends GenericUDF {
        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            if (arguments.length != 1) {
                throw new UDFArgumentException("it takes one argument");
            }
            return arguments[0];
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            return arguments[0].get();
        }

        @Override
        public String getDisplayString(String[] arguments) {
            return "same";
        }
    }

    @Test
    void bothKindsRunOnColumnsAndConstants(@TempDir Path site) throws IOException, SQLException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(
                Files.createDirectory(site.resolve("jars")).resolve("mine.jar")))) {
            jar.putNextEntry(new JarEntry("drill-module.conf"));
            jar.write("drill.classpath.scanning.packages += io.auger.integration".getBytes(StandardCharsets.UTF_8));
            for (Class<?> function : List.of(Repeated.class, Same.class)) {
                String file = function.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(file));
                jar.write(Files.readAllBytes(Path.of("target/test-classes", file)));
            }
        }
        Properties settings = new Properties();
        settings.put(
                "auger.home",
                Path.of("../distribution/target/auger").toAbsolutePath().toString());
        settings.put(BootConfig.DIRECTORY, site.toString());
        settings.put(
                "drill.exec.sys.store.provider.local.path",
                site.resolve("store").toString());
        try (Connection sql = DriverManager.getConnection("jdbc:drill:zk=local", settings)) {
            assertThat(Sql.rows(
                            sql, "SELECT repeated(s, 2), same(n) + 1 FROM (VALUES ('ab', 1), (NULL, NULL)) t(s, n)"))
                    .containsExactly("abab|2", "nothing|null");
            for (String value : List.of(
                    "1.50",
                    "DATE '1969-12-31'",
                    "TIMESTAMP '1969-12-31 23:59:59.123456'",
                    "CAST(0.5 AS FLOAT)",
                    "TRUE",
                    "CAST('é' AS VARBINARY)",
                    "3000000000")) {
                assertThat(Sql.rows(
                                sql,
                                "SELECT same(v) = v, unchanged(%1$s) = v FROM (VALUES (%1$s), (NULL)) t(v)"
                                        .formatted(value)))
                        .as(value)
                        .containsExactly("true|true", "null|null");
            }
            assertThatThrownBy(() -> Sql.rows(sql, "SELECT same(1, 2)"))
                    .hasMessageContainingAll("same", "it takes one argument");
        }
    }
}
