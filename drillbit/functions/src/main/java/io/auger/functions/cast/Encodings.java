package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.functions.Quoted;
import io.auger.functions.text.Utf8;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.text.ValueText;
import io.auger.udf.Bytes;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** CONVERT_FROM and CONVERT_TO for text and JSON. */
public final class Encodings {
    private Encodings() {}

    @Scalar(
            value = "convert_from$utf8",
            doc =
                    "Decodes bytes as UTF8, UTF16, JSON, BOOLEAN_BYTE, INT_HADOOPV, BIGINT_HADOOPV or TIMESTAMP_IMPALA; or as"
                            + " TINYINT, SMALLINT, INT, BIGINT, UINT4, UINT8, FLOAT, DOUBLE, DATE_EPOCH, TIME_EPOCH or TIMESTAMP_EPOCH, which are little-endian"
                            + " unless they end in _BE; or as INT, BIGINT, FLOAT or DOUBLE with _OB or _OBD, for HBase's ordered bytes.")
    @Sql(VARCHAR)
    public static void fromUtf8(@Sql({VARBINARY, VARCHAR}) Bytes bytes, BytesColumn out) {
        if (!Utf8.isAscii(bytes)) {
            decode(bytes, UTF_8);
        }
        out.append(bytes.array(), bytes.start(), bytes.length());
    }

    @Scalar("convert_from$utf16")
    public static String fromUtf16(@Sql({VARBINARY, VARCHAR}) Bytes bytes) {
        return decode(bytes, StandardCharsets.UTF_16);
    }

    @Scalar(
            value = "convert_to$utf8",
            doc =
                    "Encodes a value in any encoding of CONVERT_FROM but TIMESTAMP_IMPALA, or as SIMPLEJSON or EXTENDEDJSON.")
    @Sql(VARBINARY)
    public static void toUtf8(Bytes text, BytesColumn out) {
        out.append(text.array(), text.start(), text.length());
    }

    @Scalar("convert_to$utf16")
    @Sql(VARBINARY)
    public static void toUtf16(String text, BytesColumn out) {
        out.append(text.getBytes(StandardCharsets.UTF_16));
    }

    @Scalar("convert_from$json")
    @Sql(JSON)
    public static void fromJson(@Sql({VARCHAR, VARBINARY}) Bytes text, BytesColumn out) {
        JsonText.append(text, out);
    }

    @Scalar({"convert_to$json", "convert_to$simplejson"})
    @Sql(VARBINARY)
    public static void toJson(Value value, BytesColumn out) {
        ValueText.writeJson(value.type(), value.column(), value.row(), out);
        out.endValue();
    }

    @Scalar("convert_to$extendedjson")
    @Sql(VARBINARY)
    public static void toExtendedJson(Value value, BytesColumn out) {
        ExtendedJson.write(value.type(), value.column(), value.row(), out);
        out.endValue();
    }

    public static String decode(Bytes bytes, Charset charset) {
        try {
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.array(), bytes.start(), bytes.length()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new AugerException("The bytes " + Quoted.bytes(bytes) + " are not valid " + charset.name());
        }
    }
}
