package io.auger.plugin.file.scan;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.FileSet;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A format as one user's table reference configures it, in a form that can travel to another host. */
public record FormatChoice(String user, String type, FormatSettings settings, FileSet.@Nullable Declaration declaration)
        implements Serializable {
    /** For a table whose columns are those of its files. */
    public FormatChoice(String user, String type, FormatSettings settings) {
        this(user, type, settings, null);
    }

    public Format load(PluginContext context) {
        FormatProvider provider = context.service(FormatProvider.class, Field.fold(type));
        if (provider == null) {
            throw new AugerException("No format of type '" + type + "' is installed");
        }
        return provider.configure(settings);
    }
}
