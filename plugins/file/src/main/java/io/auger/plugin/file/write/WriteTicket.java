package io.auger.plugin.file.write;

import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.type.Field;
import io.auger.sdk.write.TableWrite;
import io.auger.sdk.write.TableWriter;
import java.util.List;

/**
 * What a writer needs to know.
 *
 * @param directory the hidden one in which files are written
 * @param partitionBy the positions of the columns whose values each get files of their own
 */
public record WriteTicket(
        String directory, FormatChoice format, String extension, List<Field> columns, List<Integer> partitionBy)
        implements TableWrite.Ticket {
    public TableWriter openWriter(WritableStore store, PluginContext context, int writer) {
        FileSequence files = new FileSequence(store, format.load(context), this, writer);
        return partitionBy.isEmpty() ? files : new PartitionedWriter(files, columns, partitionBy);
    }
}
