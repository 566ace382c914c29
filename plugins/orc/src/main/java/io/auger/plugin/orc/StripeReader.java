package io.auger.plugin.orc;

import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.file.HadoopInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.RecordReaderImpl;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns and fields of one stripe, without the row groups that its indexes rule out. */
final class StripeReader implements BatchReader {
    private final HadoopInput input;
    private final RecordReader rows;
    private final VectorizedRowBatch batch;
    private final int[] positions;
    private final VectorCopier[] copiers;
    private final FlatColumn[] columns;
    private final @Nullable TextDictionary[] dictionaries;

    StripeReader(Reader file, HadoopInput input, StripeInformation stripe, ScanRequest request) throws IOException {
        this.input = input;
        TypeDescription schema = file.getSchema();
        List<Field> wanted = request.columns();
        boolean[] included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        positions = ColumnWidening.match(OrcTypes.fieldsOf(schema), wanted);
        copiers = new VectorCopier[positions.length];
        columns = new FlatColumn[positions.length];
        for (int i = 0; i < positions.length; i++) {
            Type type = wanted.get(i).type();
            copiers[i] = new VectorCopier(OrcTypes.columnsOf(schema).get(positions[i]), type, included);
            columns[i] = FlatColumn.of(type);
        }
        Reader.Options options =
                file.options().range(stripe.getOffset(), stripe.getLength()).include(included);
        SearchArgument search = SearchArguments.of(schema, request);
        rows = file.rows(search == null ? options : options.searchArgument(search, new String[0]));
        batch = schema.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, request.batchRows());
        dictionaries = new TextDictionary[positions.length];
        OrcProto.StripeFooter footer = ((RecordReaderImpl) rows).readStripeFooter(stripe);
        for (int i = 0; i < positions.length; i++) {
            OrcProto.ColumnEncoding encoding = footer.getColumns(
                    OrcTypes.columnsOf(schema).get(positions[i]).getId());
            if (TextDictionary.suits(encoding)) {
                dictionaries[i] = new TextDictionary(encoding, copiers[i], columns[i], request.batchRows());
            }
        }
    }

    @Override
    public int next() throws IOException {
        try {
            return rows.nextBatch(batch) ? batch.size : 0;
        } catch (RuntimeException e) {
            throw OrcFormat.damaged(e);
        }
    }

    @Override
    public Column column(int index) throws IOException {
        try {
            TextDictionary dictionary = dictionaries[index];
            if (dictionary != null) {
                return dictionary.code((BytesColumnVector) batch.cols[positions[index]], batch.size);
            }
            copiers[index].copy(batch.cols[positions[index]], batch.size, columns[index]);
            return columns[index];
        } catch (RuntimeException e) {
            throw OrcFormat.damaged(e);
        }
    }

    @Override
    public long bytesRead() {
        return input.bytesRead();
    }

    @Override
    public void close() throws IOException {
        try (input) {
            rows.close();
        }
    }
}
