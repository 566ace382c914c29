package io.auger.plugin.file.schema;

import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.PathText;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code schema} argument of a table function. */
public final class SchemaArgument {
    private static final Pattern FORM = Pattern.compile("(?is)\\s*(inline|path)\\s*=(.*)");

    private SchemaArgument() {}

    /** @param workspaces those of the plugin, one of which must hold a schema file that is named */
    public static ProvidedSchema resolve(Object argument, FileStore store, Collection<Workspace> workspaces)
            throws IOException {
        Matcher form = FORM.matcher(argument.toString());
        if (!form.matches()) {
            throw new AugerException(
                    "The schema argument must be 'inline=(columns)' or 'path=`file`', but is " + argument);
        }
        if (form.group(1).equalsIgnoreCase("inline")) {
            return SchemaParser.schema(form.group(2));
        }
        String path = PathText.normalize(SchemaParser.word(form.group(2)).replaceFirst("^file:", ""));
        boolean isReachable = workspaces.stream()
                .anyMatch(
                        workspace -> workspace.allowsAccessOutside() || PathText.isWithin(path, workspace.location()));
        ProvidedSchema schema = isReachable ? SchemaFile.read(store, path) : null;
        if (schema == null) {
            throw new AugerException("There is no schema file " + path + " in the plugin's workspaces");
        }
        return schema;
    }
}
