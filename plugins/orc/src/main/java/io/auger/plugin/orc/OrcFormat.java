package io.auger.plugin.orc;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.file.HadoopInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.impl.OrcTail;
import org.apache.orc.util.StreamWrapperFileSystem;
import org.jspecify.annotations.Nullable;

/** ORC files, whose pieces are their stripes. */
public final class OrcFormat implements FormatProvider, DescribedFormat<OrcDescription> {
    private static final Configuration NO_SETTINGS = new Configuration(false);
    private static final Path ANY_PATH = new Path("/file");

    @Override
    public String type() {
        return "orc";
    }

    @Override
    public Format configure(FormatSettings settings) {
        settings.allowArguments();
        return this;
    }

    @Override
    public OrcDescription describe(DataFile file) throws IOException {
        try (HadoopInput input = new HadoopInput(file.open());
                Reader reader = reader(file, input, null)) {
            // Hive leaves a file of no bytes for a bucket with no rows.
            return file.length() == 0 ? OrcDescription.EMPTY : OrcDescription.of(reader);
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    @Override
    public List<Piece> pieces(OrcDescription description, ScanRequest request) {
        return description.stripes();
    }

    @Override
    public BatchReader open(DataFile file, OrcDescription description, Piece piece, ScanRequest request)
            throws IOException {
        HadoopInput input = new HadoopInput(file.open());
        try {
            Reader reader = reader(file, input, description.tail());
            return new StripeReader(reader, input, reader.getStripes().get(piece.index()), request);
        } catch (IOException | RuntimeException e) {
            input.close();
            throw damaged(e);
        }
    }

    /** The library meets damage with whatever exception comes first. */
    static IOException damaged(Exception cause) {
        return cause instanceof IOException failure ? failure : new IOException("it is damaged ORC: " + cause, cause);
    }

    private static Reader reader(DataFile file, HadoopInput input, @Nullable OrcTail tail) throws IOException {
        FileStatus status = new FileStatus(file.length(), false, 1, file.length(), 0, ANY_PATH);
        return OrcFile.createReader(
                ANY_PATH,
                OrcFile.readerOptions(NO_SETTINGS)
                        .filesystem(new StreamWrapperFileSystem(input.buffered(), status, NO_SETTINGS))
                        .maxLength(file.length())
                        .orcTail(tail)
                        // This gives the wall clock of the writer, whatever its zone and ours.
                        .useUTCTimestamp(true)
                        .convertToProlepticGregorian(true));
    }
}
