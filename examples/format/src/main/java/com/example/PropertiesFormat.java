package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.row.RowFormat;
import io.auger.sdk.row.RowSource;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;

/** Reads Java's properties files, a row for each key. */
public class PropertiesFormat extends RowFormat {
    @Override
    public String type() {
        return "properties";
    }

    @Override
    protected List<Field> columns(InputStream content) {
        return List.of(new Field("name", Type.VARCHAR), new Field("setting", Type.VARCHAR));
    }

    @Override
    protected RowSource rows(InputStream content) throws IOException {
        Properties properties = new Properties();
        properties.load(new InputStreamReader(content, UTF_8.newDecoder()));
        Iterator<String> names = new TreeSet<>(properties.stringPropertyNames()).iterator();
        return row -> {
            if (!names.hasNext()) {
                return false;
            }
            String name = names.next();
            row.set("name", name).set("setting", properties.getProperty(name));
            return true;
        };
    }
}
