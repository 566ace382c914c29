package io.auger.plugin.hbase;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.util.Bytes;

/** Gathers one family's cells: all of them as a map, or those of some qualifiers as a struct. It is never NULL. */
final class FamilyColumn {
    /** A qualifier that is asked for, and its field. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Qualifier(byte[] bytes, BytesColumn values) {}

    final byte[] family;
    final FlatColumn column;

    /** Empty if all are wanted. */
    final List<Qualifier> qualifiers = new ArrayList<>();

    FamilyColumn(Field field) {
        family = Bytes.toBytes(field.name());
        column = FlatColumn.of(field.type());
        for (int i = 0;
                column instanceof StructColumn && i < field.type().fields().size();
                i++) {
            String name = field.type().fields().get(i).name();
            BytesColumn values = (BytesColumn) ((StructColumn) column).field(i);
            qualifiers.add(new Qualifier(Bytes.toBytes(name), values));
            byte[] unescaped =
                    name.matches("(?:[ -\\[\\]-~]|\\\\x[0-9A-F]{2})*+") ? Bytes.toBytesBinary(name) : new byte[0];
            if (!isText(unescaped, 0, unescaped.length)
                    && Bytes.toStringBinary(unescaped).equals(name)) {
                qualifiers.add(new Qualifier(unescaped, values));
            }
        }
    }

    void add(Cell cell) {
        if (column instanceof ListColumn map) {
            StructColumn entries = (StructColumn) map.elements();
            appendQualifier(cell, (BytesColumn) entries.field(0));
            appendValue(cell, (BytesColumn) entries.field(1));
            entries.endValue();
        }
        for (Qualifier wanted : qualifiers) {
            if (CellUtil.matchingQualifier(cell, wanted.bytes) && wanted.values.size() == column.size()) {
                appendValue(cell, wanted.values);
            }
        }
    }

    void endRow() {
        if (column instanceof ListColumn map) {
            map.endValue();
            return;
        }
        for (Qualifier wanted : qualifiers) {
            if (wanted.values.size() == column.size()) {
                wanted.values.appendNull();
            }
        }
        ((StructColumn) column).endValue();
    }

    private static void appendValue(Cell cell, BytesColumn out) {
        out.append(cell.getValueArray(), cell.getValueOffset(), cell.getValueLength());
    }

    /** One that is not text is spelled as HBase's shell does. */
    private static void appendQualifier(Cell cell, BytesColumn out) {
        byte[] bytes = cell.getQualifierArray();
        if (isText(bytes, cell.getQualifierOffset(), cell.getQualifierLength())) {
            out.append(bytes, cell.getQualifierOffset(), cell.getQualifierLength());
        } else {
            out.append(Bytes.toStringBinary(bytes, cell.getQualifierOffset(), cell.getQualifierLength()));
        }
    }

    private static boolean isText(byte[] bytes, int start, int length) {
        int bits = 0;
        for (int at = start; at < start + length; at++) {
            bits |= bytes[at];
        }
        try {
            return bits >= 0
                    || StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes, start, length))
                            .hasRemaining();
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
