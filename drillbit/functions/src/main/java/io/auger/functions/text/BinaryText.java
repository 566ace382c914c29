package io.auger.functions.text;

import static io.auger.sdk.type.Kind.VARBINARY;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.text.ScalarText;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;

/** Bytes spelt as text: escapes, hexadecimal, Base64 and digests. */
public final class BinaryText {
    private static final HexFormat HEX = HexFormat.of();
    private static final HexFormat UPPER_HEX = HEX.withUpperCase();

    private BinaryText() {}

    /** The algorithm that the function is named for. */
    public static final class Digest {
        private final MessageDigest digest;

        public Digest(Call call) throws NoSuchAlgorithmException {
            digest = MessageDigest.getInstance(
                    switch (call.name()) {
                        case "md2", "md5" -> call.name();
                        case "sha", "sha1" -> "SHA-1";
                        case "sha2" -> "SHA-256";
                        default -> call.name().replace("sha", "SHA-");
                    });
        }
    }

    @Scalar(
            value = {"md5", "md2", "sha", "sha1", "sha2", "sha256", "sha384", "sha512"},
            doc = "A digest in hexadecimal. SHA is SHA-1, and SHA2 is SHA-256.")
    public static String digest(@Prepared Digest algorithm, @Sql({VARCHAR, VARBINARY}) Bytes bytes) {
        algorithm.digest.update(bytes.array(), bytes.start(), bytes.length());
        return HEX.formatHex(algorithm.digest.digest());
    }

    @Scalar(value = "binary_string", doc = "The bytes of text in which \\xHH stands for one byte.")
    @Sql(VARBINARY)
    public static void unescape(@Sql({VARCHAR, VARBINARY}) Bytes text, BytesColumn out) {
        byte[] bytes = text.array();
        int at = text.start();
        while (at < text.end()) {
            boolean isEscape = bytes[at] == '\\'
                    && at + 3 < text.end()
                    && (bytes[at + 1] | 0x20) == 'x'
                    && HexFormat.isHexDigit(bytes[at + 2])
                    && HexFormat.isHexDigit(bytes[at + 3]);
            out.write(
                    isEscape
                            ? HexFormat.fromHexDigit(bytes[at + 2]) * 16 + HexFormat.fromHexDigit(bytes[at + 3])
                            : bytes[at]);
            at += isEscape ? 4 : 1;
        }
        out.endValue();
    }

    @Scalar(
            value = "string_binary",
            doc = "Bytes as text, with \\xHH for the backslash and for those that are not printable ASCII.")
    @Sql(VARCHAR)
    public static void escape(@Sql({VARBINARY, VARCHAR}) Bytes bytes, BytesColumn out) {
        for (int at = bytes.start(); at < bytes.end(); at++) {
            byte next = bytes.array()[at];
            if (next >= ' ' && next <= '~' && next != '\\') {
                out.write(next);
            } else {
                ScalarText.writeAscii("\\x" + UPPER_HEX.toHexDigits(next), out);
            }
        }
        out.endValue();
    }

    @Scalar(value = "to_hex", doc = "Bytes in hexadecimal.")
    public static String toHex(@Sql({VARBINARY, VARCHAR}) Bytes bytes) {
        return HEX.formatHex(bytes.array(), bytes.start(), bytes.end());
    }

    @Scalar(value = "to_base64", doc = "Bytes in Base64.")
    public static String toBase64(@Sql({VARBINARY, VARCHAR}) Bytes bytes) {
        return Base64.getEncoder().encodeToString(bytes.toArray());
    }

    @Scalar(
            value = {"from_hex", "from_base64"},
            doc = "The bytes that hexadecimal or Base64 text stands for.")
    @Sql(VARBINARY)
    public static void decode(@Prepared Call call, Bytes text, BytesColumn out) {
        boolean isHex = call.name().equals("from_hex");
        try {
            out.append(
                    isHex ? HEX.parseHex(text.toString()) : Base64.getDecoder().decode(text.toArray()));
        } catch (IllegalArgumentException e) {
            throw new AugerException(Quoted.text(text) + " is not " + (isHex ? "hexadecimal" : "Base64"));
        }
    }
}
