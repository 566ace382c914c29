package io.auger.sdk.file;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file format with its settings applied. It is immutable, and used by many threads at once. Its errors name the file;
 * whoever calls it adds the name to an {@link IOException}.
 */
public sealed interface Format permits DescribedFormat, SampledFormat {
    /**
     * The settings that change what is learnt about a file, as text. What was learnt is cached under it, so it should
     * leave out settings that do not matter.
     */
    default String variant() {
        return "";
    }

    /** The columns that the settings give to every file, as an Avro reader's schema does; otherwise empty. */
    default List<Field> fixedColumns() {
        return List.of();
    }

    /** Starts a file. The writer does not close the stream, which is not buffered. */
    default BatchWriter writer(List<Field> columns, OutputStream out) throws IOException {
        throw new AugerException("This format can be read, but not written");
    }

    /**
     * For a format whose files do not keep their columns' types: the properties under which {@link #writer}'s files
     * read back, such as {@code extractHeader}. They are stored beside the files, with the types, and return as
     * arguments. Null if the files need no such help.
     */
    default @Nullable Map<String, String> propertiesOfWrittenFiles() {
        return null;
    }
}
