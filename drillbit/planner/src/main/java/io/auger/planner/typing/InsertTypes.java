package io.auger.planner.typing;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;

/** The types to which INSERT converts its values. */
public final class InsertTypes {
    private InsertTypes() {}

    /**
     * The table's type, with the value's own wherever the table has held only NULLs. It throws if the value has a field
     * that the table lacks, since a cast would drop it.
     */
    public static Type of(String column, Type table, Type value) {
        if (table.is(Kind.NULL)) {
            return value;
        }
        if (table.kind() != value.kind() || !table.kind().isNested()) {
            return table;
        }
        for (Field field : value.fields()) {
            if (Field.indexOf(table.fields(), field.name()) < 0) {
                throw new AugerException("Column " + column + " has no field '" + field.name() + "' to insert into");
            }
        }
        return new Type(table.kind(), 0, 0, Lists.map(table.fields(), field -> {
            int given = Field.indexOf(value.fields(), field.name());
            return given < 0
                    ? field
                    : new Field(
                            field.name(),
                            of(column, field.type(), value.fields().get(given).type()));
        }));
    }
}
