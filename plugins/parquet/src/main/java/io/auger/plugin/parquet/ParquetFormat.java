package io.auger.plugin.parquet;

import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.prune.Pruner;
import io.auger.plugin.parquet.read.GroupReader;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Parquet files, whose pieces are their row groups. */
final class ParquetFormat implements DescribedFormat<ParquetDescription> {
    private final boolean correctsDates;

    ParquetFormat(FormatSettings settings) {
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
}
