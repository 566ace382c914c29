package io.auger.plugin.parquet.footer;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/** The SQL type of a stored column. An annotation that is unknown, or does not suit the column, is ignored. */
final class LeafTypes {
    private record Reading(Type type, Meaning meaning) {}

    private LeafTypes() {}

    static Leaf of(int index, String path, SchemaElement element, Provenance provenance) {
        Physical physical = Physical.valueOf(element.type.name());
        int width = physical == Physical.FIXED_LEN_BYTE_ARRAY ? element.type_length : physical.width();
        if (physical == Physical.FIXED_LEN_BYTE_ARRAY && width <= 0) {
            throw new Damage("its column " + path + " has values of " + width + " bytes");
        }
        LogicalType logical = element.logicalType != null ? element.logicalType : new LogicalType();
        int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().scale : element.scale;
        Kind recorded = provenance.recordedKind(index);
        Reading reading;
        // parquet-java marks intervals with the logical type of NULL, beside their older annotation.
        if ((logical.isSetUNKNOWN() && element.converted_type == null) || recorded == Kind.NULL) {
            reading = new Reading(Type.NULL, Meaning.ALWAYS_NULL);
        } else if (logical.isSetDECIMAL() || element.converted_type == ConvertedType.DECIMAL) {
            reading = decimal(
                    physical, logical.isSetDECIMAL() ? logical.getDECIMAL().precision : element.precision, scale);
        } else {
            reading = switch (physical) {
                case BOOLEAN -> new Reading(Type.BOOLEAN, Meaning.AS_STORED);
                case FLOAT -> new Reading(Type.FLOAT, Meaning.AS_STORED);
                case DOUBLE -> new Reading(Type.DOUBLE, Meaning.AS_STORED);
                case INT96 -> new Reading(Type.TIMESTAMP, Meaning.JULIAN_TIMESTAMP);
                case INT32, INT64 -> integer(physical, logical, element.converted_type, provenance);
                case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> binary(width, logical, element.converted_type, recorded);
            };
        }
        return new Leaf(index, path, physical, width, reading.meaning, scale, reading.type);
    }

    private static Reading decimal(Physical physical, int precision, int scale) {
        if (physical.isFloat() || precision < 1 || scale < 0 || scale > precision || precision > 1000) {
            throw new Damage("it has a column of " + physical + " marked DECIMAL(" + precision + ", " + scale + ")");
        }
        if (precision > Type.MAX_PRECISION && !physical.isInteger()) {
            return new Reading(Type.VARCHAR, Meaning.DECIMAL_TEXT);
        }
        return new Reading(
                Type.decimal(precision, scale), physical.isInteger() ? Meaning.AS_STORED : Meaning.BIG_ENDIAN_DECIMAL);
    }

    private static Reading integer(
            Physical physical, LogicalType logical, @Nullable ConvertedType converted, Provenance provenance) {
        if (logical.isSetTIMESTAMP() || logical.isSetTIME()) {
            var unit = requireNonNull(logical.isSetTIME() ? logical.getTIME().unit : logical.getTIMESTAMP().unit);
            Meaning meaning =
                    unit.isSetMILLIS() ? Meaning.MILLIS : unit.isSetNANOS() ? Meaning.NANOS : Meaning.AS_STORED;
            return new Reading(logical.isSetTIME() ? Type.TIME : Type.TIMESTAMP, meaning);
        }
        if (logical.isSetDATE() || converted == ConvertedType.DATE) {
            return new Reading(Type.DATE, provenance.mayHaveShiftedDates() ? Meaning.SHIFTED_DATE : Meaning.AS_STORED);
        }
        boolean isUnsigned = logical.isSetINTEGER()
                ? !logical.getINTEGER().isSigned && logical.getINTEGER().bitWidth >= 32
                : converted == ConvertedType.UINT_32 || converted == ConvertedType.UINT_64;
        if (isUnsigned) {
            return physical == Physical.INT32
                    ? new Reading(Type.BIGINT, Meaning.UNSIGNED_32)
                    : new Reading(Type.decimal(20, 0), Meaning.UNSIGNED_64);
        }
        Reading plain = new Reading(physical == Physical.INT32 ? Type.INT : Type.BIGINT, Meaning.AS_STORED);
        return converted == null
                ? plain
                : switch (converted) {
                    case TIME_MILLIS -> new Reading(Type.TIME, Meaning.MILLIS);
                    case TIME_MICROS -> new Reading(Type.TIME, Meaning.AS_STORED);
                    case TIMESTAMP_MILLIS -> new Reading(Type.TIMESTAMP, Meaning.MILLIS);
                    case TIMESTAMP_MICROS -> new Reading(Type.TIMESTAMP, Meaning.AS_STORED);
                    default -> plain;
                };
    }

    private static Reading binary(
            int width, LogicalType logical, @Nullable ConvertedType converted, @Nullable Kind recorded) {
        if (logical.isSetFLOAT16() && width == 2) {
            return new Reading(Type.FLOAT, Meaning.HALF_FLOAT);
        }
        if (logical.isSetUUID() && width == 16) {
            return new Reading(Type.VARCHAR, Meaning.UUID_TEXT);
        }
        // A stored interval may have both months and days, which no SQL interval can, so it is text unless we wrote it.
        if (converted == ConvertedType.INTERVAL && width == 12) {
            boolean isKnown = recorded == Kind.INTERVAL_YEAR || recorded == Kind.INTERVAL_DAY;
            return new Reading(recorded != null && isKnown ? Type.of(recorded) : Type.VARCHAR, Meaning.INTERVAL);
        }
        boolean isText = logical.isSetSTRING()
                || logical.isSetENUM()
                || logical.isSetJSON()
                || converted == ConvertedType.UTF8
                || converted == ConvertedType.ENUM
                || converted == ConvertedType.JSON;
        return new Reading(
                recorded == Kind.JSON ? Type.JSON : isText ? Type.VARCHAR : Type.VARBINARY, Meaning.AS_STORED);
    }
}
