package io.auger.plugin.file.schema;

import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.Map;

/** @param properties its FORMAT and DEFAULT among them */
public record DeclaredColumn(String name, Type type, boolean isRequired, Map<String, String> properties)
        implements Serializable {
    static final String FORMAT = "drill.format";
    static final String DEFAULT = "drill.default";
    static final String BLANK_AS = "drill.blank-as";
}
