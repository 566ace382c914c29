<#--
  Drill's API has a family of classes for each scalar type, and compiled functions link to each by name.
  `set` and `get` convert from and to the engine's units; `carrier` is the Java type that those take and give.
-->
<#function number name kind field set="(" + field + ") v" get="value" carrier="long" method=name?uncap_first>
  <#return {"name": name, "kind": kind, "fields": [[field, "value"]], "set": "value = " + set + ";", "get": get, "carrier": carrier, "method": method}>
</#function>
<#function narrow name field get="value" kind="INT" back="v">
  <#return number(name, kind, field) + {"set": "value = (" + field + ") v; requireSame(v, get());", "get": get}>
</#function>
<#function bytes name kind>
  <#return {"name": name, "kind": kind, "carrier": "Bytes", "method": name?uncap_first,
      "fields": [["int", "start"], ["int", "end"], ["DrillBuf", "buffer"]],
      "set": "view = DrillBuf.showing(view, v); buffer = view; start = view.startOf(v); end = start + v.length();"}>
</#function>
<#assign widths = {"byte": 1, "short": 2, "char": 2, "int": 4, "float": 4, "long": 8, "double": 8}>
<#assign daysFromEngine = "days = (int) (v / 1000 / MILLIS_OF_A_DAY); milliseconds = (int) (v / 1000 % MILLIS_OF_A_DAY);">
<#assign daysToEngine = "Math.multiplyExact(days * MILLIS_OF_A_DAY + milliseconds, 1000)">
<#-- A Bit is read without a comparison, which the JIT would join with the function's own into a branch on the data. -->
<#assign types = [
  number("Bit", "BOOLEAN", "int", "(int) v", "(value | -value) >>> 31"),
  narrow("TinyInt", "byte"),
  narrow("SmallInt", "short"),
  number("Int", "INT", "int", "(int) v", "value", "long", "integer"),
  number("BigInt", "BIGINT", "long", "v"),
  narrow("UInt1", "byte", "value & 0xFF"),
  narrow("UInt2", "char"),
  narrow("UInt4", "int", "value & 0xFFFFFFFFL", "BIGINT"),
  number("UInt8", "BIGINT", "long", "v"),
  number("Float4", "FLOAT", "float", "(float) v", "value", "double"),
  number("Float8", "DOUBLE", "double", "v", "value", "double"),
  number("Date", "DATE", "long", "v * MILLIS_OF_A_DAY", "Math.floorDiv(value, MILLIS_OF_A_DAY)"),
  number("Time", "TIME", "int", "(int) (v / 1000)", "Math.floorMod(value, MILLIS_OF_A_DAY) * 1000"),
  number("TimeStamp", "TIMESTAMP", "long", "Math.floorDiv(v, 1000)", "Math.multiplyExact(value, 1000)"),
  number("IntervalYear", "INTERVAL_YEAR", "int", "Math.toIntExact(v)"),
  number("IntervalDay", "INTERVAL_DAY", "int") + {
      "fields": [["int", "days"], ["int", "milliseconds"]],
      "set": daysFromEngine,
      "get": daysToEngine},
  {"name": "Interval", "kind": "INTERVAL_DAY", "carrier": "none", "method": "interval",
      "fields": [["int", "months"], ["int", "days"], ["int", "milliseconds"]]},
  bytes("VarChar", "VARCHAR"),
  bytes("VarBinary", "VARBINARY"),
  bytes("VarDecimal", "DECIMAL") + {
      "carrier": "BigDecimal",
      "fields": [["int", "start"], ["int", "end"], ["DrillBuf", "buffer"], ["int", "precision"], ["int", "scale"]],
      "set": "byte[] digits = v.unscaledValue().toByteArray(); buffer = new DrillBuf(digits); start = 0; end = digits.length; precision = Math.max(v.precision(), v.scale()); scale = v.scale();",
      "get": "DecimalUtility.getBigDecimalFromDrillBuf(buffer, start, end - start, scale)"}
]>
<#macro file package name>
<@pp.changeOutputFile name="/org/apache/drill/exec/" + package?replace(".", "/") + "/" + name + ".java" />
package org.apache.drill.exec.${package};

import io.auger.sdk.column.*;
import io.auger.sdk.type.*;
import io.auger.udf.Bytes;
import io.netty.buffer.DrillBuf;
import java.math.BigDecimal;
import org.apache.drill.common.types.TypeProtos.*;
import org.apache.drill.exec.expr.holders.*;
import org.apache.drill.exec.util.DecimalUtility;
import org.apache.drill.exec.vector.*;
import org.apache.drill.exec.vector.complex.reader.FieldReader;

<#nested>
</#macro>

<#list types as type>
<#assign X = type.name minor = "MinorType." + type.name?upper_case isNumber = type.carrier == "long" || type.carrier == "double">
<#list ["", "Nullable"] as prefix>
<@file "expr.holders" prefix + X + "Holder">
/** A ${type.kind} value<#if prefix != "">, or NULL if {@code isSet} is 0</#if>. */
public final class ${prefix}${X}Holder extends ScalarHolder {
    public static final MajorType TYPE = new MajorType(${minor}, DataMode.${(prefix == "")?then("REQUIRED", "OPTIONAL")}, 0, 0);
    public static final int WIDTH = ${type.fields[0][1]?switch("value", widths[type.fields[0][0]], "days", 8, "months", 12, 4)};

<#if prefix != "">
    public int isSet;
</#if>
<#list type.fields as field>
    public ${field[0]} ${field[1]};
</#list>
<#if type.carrier == "Bytes">
    private DrillBuf view;
</#if>
<#if type.set??>

    /** Takes a value in the engine's form. */
    public void set(${type.carrier} v) {
        ${type.set}
        markSet();
    }
</#if>
<#if type.get??>

    /** Gives the value in the engine's form. */
    public ${type.carrier} get() {
        return ${type.get};
    }
</#if>

    @Override
    public Kind kind() {
        return Kind.${type.kind};
    }
<#if prefix != "">

    @Override
    public boolean isNull() {
        return isSet == 0;
    }

    @Override
    public void markSet() {
        isSet = 1;
    }
</#if>

    @Override
    public void clear() {
<#if prefix != "">
        isSet = 0;
</#if>
<#list type.fields as field>
        ${field[1]} = ${(field[0] == "DrillBuf")?then("null", "0")};
</#list>
    }

    @Override
    protected void loadValue(Type type, FlatColumn column, int row) {
<#if isNumber>
        set(((${type.carrier?cap_first}Column) column).get(row));
<#elseif X == "Interval">
        long v = ((LongColumn) column).get(row);
        clear();
        if (type.is(Kind.INTERVAL_YEAR)) {
            months = Math.toIntExact(v);
        } else {
            ${daysFromEngine}
        }
        markSet();
<#elseif type.carrier == "Bytes">
        set(bytesAt(column, row));
<#else>
        set(((LongColumn) column).decimal(row, type.scale()));
        precision = type.precision();
</#if>
    }

    @Override
    protected void appendValue(Type type, FlatColumn column) {
<#if isNumber>
        ((${type.carrier?cap_first}Column) column).append(get());
<#elseif X == "Interval">
        appendInterval(months, ${daysToEngine}, type, column);
<#elseif type.carrier == "Bytes">
        appendBytes(buffer, start, end, column);
<#else>
        appendDecimal(get(), type, column);
</#if>
    }
<#if X == "Interval">

    @Override
    public java.util.List<Kind> kinds() {
        return java.util.List.of(Kind.INTERVAL_DAY, Kind.INTERVAL_YEAR);
    }

    @Override
    public Type type() {
        return Type.of(months == 0 ? Kind.INTERVAL_DAY : Kind.INTERVAL_YEAR);
    }
<#elseif X == "VarDecimal">

    @Override
    public Type type() {
        return Type.decimal(Type.MAX_PRECISION, scale);
    }
</#if>
}
</@file>
</#list>
<@file "expr.holders" "Repeated" + X + "Holder">
/** An array argument of ${type.kind} values. */
public final class Repeated${X}Holder extends RepeatedValueHolder {
    public static final MajorType TYPE = new MajorType(${minor}, DataMode.REPEATED, 0, 0);

    public ${X}Vector vector;

    @Override
    public Kind elementKind() {
        return Kind.${type.kind};
    }

    @Override
    protected void show(FieldReader list) {
        vector = new ${X}Vector(list);
    }
}
</@file>
<@file "vector" X + "Vector">
/** The elements of a {@link Repeated${X}Holder}. */
public final class ${X}Vector {
    private final FieldReader list;

    public ${X}Vector(FieldReader list) {
        this.list = list;
    }

    public Accessor getAccessor() {
        return new Accessor();
    }

    /** Reads elements by position. */
    public final class Accessor {
        public int getValueCount() {
            return list.size();
        }

        public boolean isNull(int index) {
            return !list.element(index).isSet();
        }

        public void get(int index, ${X}Holder holder) {
            list.element(index).readInto(holder);
        }

        public void get(int index, Nullable${X}Holder holder) {
            list.element(index).readInto(holder);
        }
<#if type.fields?size == 1>

        public ${type.fields[0][0]} get(int index) {
            ${X}Holder holder = new ${X}Holder();
            get(index, holder);
            return holder.value;
        }
<#elseif type.carrier == "Bytes">

        public byte[] get(int index) {
            ${X}Holder holder = new ${X}Holder();
            get(index, holder);
            return java.util.Arrays.copyOfRange(holder.buffer.array(), holder.start, holder.end);
        }
</#if>
<#if X == "VarChar">

        public org.apache.drill.exec.util.Text getObject(int index) {
            return list.element(index).readText();
        }
</#if>
    }
}
</@file>
<@file "vector.complex.writer" X + "Writer">
/** Writes a ${type.kind} value into a complex result. It is copied at once. */
public interface ${X}Writer extends HolderWriter {
    default void write(${X}Holder holder) {
        accept(holder);
    }

    default void write${X}(<#list type.fields as field>${field[0]} ${field[1]}<#sep>, </#list>) {
        ${X}Holder holder = new ${X}Holder();
<#list type.fields as field>
        holder.${field[1]} = ${field[1]};
</#list>
        accept(holder);
    }
<#if X == "VarDecimal">

    default void writeVarDecimal(BigDecimal value) {
        VarDecimalHolder holder = new VarDecimalHolder();
        holder.set(value.setScale(Math.max(0, value.scale())));
        accept(holder);
    }
</#if>
}
</@file>
</#list>

<@file "vector.complex.writer" "ScalarWriter">
/** Writes a value of any scalar type. */
@FunctionalInterface
public interface ScalarWriter extends <#list types as type>${type.name}Writer<#sep>, </#list> {}
</@file>
<#list [["Member", "String name", "name", "a map's members"], ["Element", "", "", "a list's elements"]] as place>
<@file "vector.complex.writer" place[0] + "Writers">
/** The writers of ${place[3]}, by type. */
public interface ${place[0]}Writers {
    ScalarWriter scalar(${place[1]});
<#list types as type>

    default ${type.name}Writer ${type.method}(${place[1]}) {
        return scalar(${place[2]});
    }
</#list>

    default VarDecimalWriter varDecimal(${place[1]}<#if place[1] != "">, </#if>int precision, int scale) {
        return scalar(${place[2]});
    }
}
</@file>
</#list>
<@file "vector.complex.reader" "HolderReader">
/** Reads a scalar into a holder of any type. */
public interface HolderReader {
    void readInto(ScalarHolder holder);
<#list types as type><#list ["", "Nullable"] as prefix>

    default void read(${prefix}${type.name}Holder holder) {
        readInto(holder);
    }
</#list></#list>
}
</@file>
