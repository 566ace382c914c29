package io.auger.server.option;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.config.Json;
import io.auger.server.store.Store;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** System options in the store, each a document in Drill's form. Those of unknown names are left alone. */
record StoredValues(Store store) implements Options.Values {
    private static final String COLLECTION = "sys.options";

    @Override
    public @Nullable Object get(Option option) {
        String text = store.get(COLLECTION, Field.fold(option.name()));
        return text == null ? null : parse(option, text);
    }

    @Override
    public Map<String, Object> all() {
        Map<String, Object> values = new HashMap<>();
        store.all(COLLECTION).forEach((name, text) -> {
            Option option = OptionCatalog.find(name);
            if (option != null) {
                values.put(option.name(), parse(option, text));
            }
        });
        return values;
    }

    @Override
    public void put(Option option, Object value) {
        ValueSlot slot = ValueSlot.of(value);
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("kind", slot.name());
        document.put("name", option.name());
        document.put("type", "SYSTEM");
        document.put(slot.column(), value);
        store.put(COLLECTION, Field.fold(option.name()), Json.compact(document));
    }

    @Override
    public void remove(Option option) {
        store.delete(COLLECTION, Field.fold(option.name()));
    }

    @Override
    public void clear() {
        store.all(COLLECTION).keySet().forEach(name -> store.delete(COLLECTION, name));
    }

    private static Object parse(Option option, String text) {
        try {
            Map<String, Object> document = JSON.std.mapFrom(text);
            for (ValueSlot slot : ValueSlot.values()) {
                Object value = document.get(slot.column());
                if (value != null) {
                    return option.checked(value);
                }
            }
            throw new IOException("it has no value");
        } catch (IOException | AugerException e) {
            throw new AugerException(
                    "The stored value of option " + option.name() + " is damaged. Run ALTER SYSTEM RESET `"
                            + option.name() + "`. Cause: " + e.getMessage(),
                    e);
        }
    }
}
