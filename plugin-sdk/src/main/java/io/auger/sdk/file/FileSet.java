package io.auger.sdk.file;

import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/**
 * Files of a {@link DescribedFormat}, to be read with columns that someone else declares.
 *
 * @param locations files and directories of one file system. Directories are read to any depth, without hidden
 *     names, and one that is not there is empty.
 * @param format a {@link FormatProvider#type}
 * @param properties the format's, by folded name
 */
public record FileSet(
        String user, List<String> locations, String format, Map<String, Object> properties, Declaration declaration) {
    /** How declared columns are found among those of a file. One that is not found is NULL. */
    public enum Matching {
        BY_NAME,
        /** Columns go by position, and the fields in them by name. */
        BY_POSITION,
        /** A name that the file lacks takes the column or field in its position, unless that has a declared name. */
        BY_NAME_OR_POSITION
    }

    /**
     * A file's values are converted to these columns' types. One that does not fit is an error.
     *
     * @param writerZone the zone that a {@link WriterClock} leaves unsaid
     */
    public record Declaration(List<Field> columns, Matching matching, ZoneId writerZone) implements Serializable {}
}
