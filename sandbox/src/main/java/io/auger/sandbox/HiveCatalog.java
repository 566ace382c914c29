package io.auger.sandbox;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransportException;

/** Declares tables in a {@link MetastoreProcess}. Whoever uses it brings the metastore's Thrift classes. */
public final class HiveCatalog implements AutoCloseable {
    /** Hive's {@code STORED AS}. */
    public enum Storage {
        TEXT("mapred.TextInputFormat", "serde2.lazy.LazySimpleSerDe"),
        CSV("mapred.TextInputFormat", "serde2.OpenCSVSerde"),
        JSON("mapred.TextInputFormat", "serde2.JsonSerDe"),
        SEQUENCE("mapred.SequenceFileInputFormat", "serde2.lazy.LazySimpleSerDe"),
        AVRO("hive.ql.io.avro.AvroContainerInputFormat", "serde2.avro.AvroSerDe"),
        ORC("hive.ql.io.orc.OrcInputFormat", "ql.io.orc.OrcSerde"),
        PARQUET("hive.ql.io.parquet.MapredParquetInputFormat", "ql.io.parquet.serde.ParquetHiveSerDe");

        private final String inputFormat;
        private final String serDe;

        Storage(String inputFormat, String serDe) {
            this.inputFormat = "org.apache.hadoop." + inputFormat;
            this.serDe = "org.apache.hadoop.hive." + serDe;
        }

        /** @param columns such as {@code id int; name string} */
        public StorageDescriptor at(String location, String columns) {
            StorageDescriptor storage = new StorageDescriptor();
            storage.setCols(fields(columns));
            storage.setLocation(location);
            storage.setInputFormat(inputFormat);
            storage.setOutputFormat(
                    this == ORC
                            ? inputFormat.replace("Input", "Output")
                            : "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
            storage.setSerdeInfo(new SerDeInfo("", serDe, new HashMap<>()));
            return storage;
        }
    }

    private final TSocket socket;
    private final ThriftHiveMetastore.Client client;

    public HiveCatalog(int port) throws TTransportException {
        socket = new TSocket("127.0.0.1", port);
        socket.open();
        client = new ThriftHiveMetastore.Client(new TBinaryProtocol(socket));
    }

    public ThriftHiveMetastore.Client client() {
        return client;
    }

    /** An external table of the database {@code default}. */
    public static Table table(String name, Storage storage, String location, String columns, String partitionKeys) {
        Table table = new Table();
        table.setDbName("default");
        table.setTableName(name);
        table.setOwner(System.getProperty("user.name"));
        table.setTableType("EXTERNAL_TABLE");
        table.putToParameters("EXTERNAL", "TRUE");
        table.setPartitionKeys(fields(partitionKeys));
        table.setSd(storage.at(location, columns));
        return table;
    }

    /** A partition that is stored as its table is, in one of its directories. */
    public static Partition partition(Table table, String directory, String... values) {
        StorageDescriptor storage = requireNonNull(table.getSd()).deepCopy();
        storage.setLocation(storage.getLocation() + "/" + directory);
        return new Partition(List.of(values), table.getDbName(), table.getTableName(), 0, 0, storage, new HashMap<>());
    }

    @Override
    public void close() {
        socket.close();
    }

    private static List<FieldSchema> fields(String columns) {
        return Stream.of(columns.split(";"))
                .filter(column -> !column.isBlank())
                .map(column -> column.strip().split(" ", 2))
                .map(column -> new FieldSchema(column[0], column[1], ""))
                .toList();
    }
}
