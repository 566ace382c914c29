package io.auger.plugin.parquet;

import io.auger.plugin.parquet.bytes.Compression;
import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.prune.Pruner;
import io.auger.plugin.parquet.read.GroupReader;
import io.auger.plugin.parquet.write.ParquetWriter;
import io.auger.sdk.file.BatchWriter;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Parquet files, whose pieces are their row groups. */
final class ParquetFormat implements DescribedFormat<ParquetDescription> {
    private final FormatSettings settings;
    private final boolean correctsDates;

    ParquetFormat(FormatSettings settings) {
        this.settings = settings;
        correctsDates = !"false".equalsIgnoreCase(String.valueOf(settings.property("autoCorrectCorruptDates")));
    }

    @Override
    public String variant() {
        return correctsDates ? "" : "dates as stored";
    }

    @Override
    public ParquetDescription describe(DataFile file) throws IOException {
        return new ParquetDescription(Footer.read(file, correctsDates));
    }

    @Override
    public List<Piece> pieces(ParquetDescription description, ScanRequest request) {
        Pruner pruner = new Pruner(description.footer(), request);
        List<Footer.Group> groups = description.footer().groups();
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            if (pruner.mayMatch(groups.get(i))) {
                pieces.add(new Piece(i, groups.get(i).range()));
            }
        }
        return pieces;
    }

    @Override
    public BatchReader open(DataFile file, ParquetDescription description, Piece piece, ScanRequest request) {
        return new GroupReader(file, description.footer(), piece.index(), request);
    }

    @Override
    public BatchWriter writer(List<Field> columns, OutputStream out) {
        Object compression = settings.property("writerCompressionType", "store.parquet.compression");
        long blockBytes = settings.property("blockSize", "store.parquet.block-size") instanceof Number size
                ? size.longValue()
                : Long.MAX_VALUE;
        return new ParquetWriter(
                columns, out, Compression.named(compression == null ? "snappy" : compression.toString()), blockBytes);
    }
}
