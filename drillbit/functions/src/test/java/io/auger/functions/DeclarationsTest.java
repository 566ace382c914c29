package io.auger.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.udf.Aggregate;
import io.auger.udf.Scalar;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    @Test
    void everyFunctionThatUsersCanNameIsDescribed() {
        Map<String, String> docs = new TreeMap<>();
        for (Class<?> listed : new BuiltInFunctions().classes()) {
            Stream.concat(Stream.of(listed), Arrays.stream(listed.getClasses()))
                    .map(type -> type.getAnnotation(Aggregate.class))
                    .filter(Objects::nonNull)
                    .forEach(aggregate -> note(aggregate.value(), aggregate.doc(), docs));
            Arrays.stream(listed.getMethods())
                    .map(method -> method.getAnnotation(Scalar.class))
                    .filter(Objects::nonNull)
                    .forEach(scalar -> note(scalar.value(), scalar.doc(), docs));
        }
        docs.remove("");
        assertThat(docs).hasSizeGreaterThan(150).doesNotContainValue("");
    }

    private static void note(String[] names, String doc, Map<String, String> docs) {
        Arrays.stream(names).forEach(name -> docs.merge(name.replaceAll("\\$.*", ""), doc, String::concat));
    }
}
