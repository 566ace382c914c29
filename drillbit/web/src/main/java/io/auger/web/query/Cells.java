package io.auger.web.query;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.text.ScalarText;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.HexFormat;

/** Values as people read them. */
final class Cells {
    private Cells() {}

    /** As a cast to text would, except that binary values are hexadecimal. */
    static void writeReadable(Type type, FlatColumn column, int row, BytesColumn out) {
        if (type.is(Kind.VARBINARY)) {
            ScalarText.writeAscii("0x" + HexFormat.of().formatHex(((BytesColumn) column).bytes(row)), out);
        } else if (type.kind().isNested()) {
            ValueText.writeStrictJson(type, column, row, out);
        } else {
            ValueText.writeText(type, column, row, out);
        }
    }
}
