package io.auger.plugin.parquet;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.LocalFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes files of small pages with parquet-java. */
record ReferenceWriter(WriterVersion version, boolean hasDictionary) {
    static final int PAGE_ROWS = 100;

    DataFile write(Path directory, String schema, int rows, ObjIntConsumer<Group> fill) throws IOException {
        MessageType type = MessageTypeParser.parseMessageType(schema);
        Path path = directory.resolve("reference.parquet");
        try (var writer = ExampleParquetWriter.builder(new LocalOutputFile(path))
                .withConf(new PlainParquetConfiguration())
                .withType(type)
                .withWriterVersion(version)
                .withDictionaryEncoding(hasDictionary)
                .withByteStreamSplitEncoding(!hasDictionary)
                .withDictionaryPageSize(2000)
                .withPageRowCountLimit(PAGE_ROWS)
                .build()) {
            for (int row = 0; row < rows; row++) {
                Group group = new SimpleGroup(type);
                fill.accept(group, row);
                writer.write(group);
            }
        }
        return LocalFile.of(path);
    }
}
