package io.auger.plugin.hive.metastore;

import org.apache.hadoop.hive.common.ValidTxnList;
import org.apache.hadoop.hive.common.ValidWriteIdList;

/** The transactions, and one table's writes, that were committed at some moment. */
public record Snapshot(ValidTxnList transactions, ValidWriteIdList writes) {}
