package io.auger.plugin.file.scan;

import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FileSet;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Filters;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;

/** What a request in declared columns means for one file, whose columns may have other names and any types. */
final class DeclaredProjection implements Projection {
    private final DescribedFormat.Description file;
    private final List<Field> wanted;
    private final Coercion coercion;

    /** For each wanted column, its position in the file's request, or -1. */
    private final int[] positions;

    /** The types of the file's request, with the declared names for their fields. */
    private final List<Type> renamedTypes = new ArrayList<>();

    private final ScanRequest request;

    DeclaredProjection(DescribedFormat.Description file, FileSet.Declaration declaration, ScanRequest tableRequest) {
        this.file = file;
        wanted = tableRequest.columns();
        coercion = new Coercion(file.clock(), declaration.writerZone());
        List<Field> renamed = renamed(file.columns(), declaration.columns(), declaration.matching());
        positions = ColumnWidening.match(renamed, wanted);
        List<Field> needed = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            if (positions[i] >= 0) {
                Field own = file.columns().get(positions[i]);
                Type whole = renamed.get(positions[i]).type();
                Type part = ColumnWidening.neededOf(whole, wanted.get(i).type());
                positions[i] = needed.size();
                renamedTypes.add(part);
                needed.add(new Field(own.name(), inOwnNames(part, whole, own.type())));
            }
        }
        List<RowFilter> filters =
                tableRequest.filters().stream().filter(coercion::keepsMeaningOf).toList();
        request = tableRequest.withColumns(needed).withFilters(Filters.moved(filters, operand -> {
            int position = positions[operand.column()];
            return position >= 0
                            && FileProjection.comparesAlike(
                                    needed.get(position).type(),
                                    wanted.get(operand.column()).type(),
                                    operand.path(),
                                    coercion::keepsValues)
                    ? position
                    : -1;
        }));
    }

    @Override
    public boolean serves(DescribedFormat.Description other) {
        return file.columns().equals(other.columns()) && file.clock().equals(other.clock());
    }

    @Override
    public ScanRequest request() {
        return request;
    }

    @Override
    public BatchReader adapt(String path, BatchReader reader) {
        return Projection.mapped(
                path, reader, wanted, positions, (position, type) -> coercion.of(renamedTypes.get(position), type));
    }

    /** The stored fields, under the names that are declared for them. */
    private static List<Field> renamed(List<Field> stored, List<Field> declared, FileSet.Matching matching) {
        if (matching == FileSet.Matching.BY_NAME) {
            return stored;
        }
        List<Field> renamed = new ArrayList<>();
        for (int i = 0; i < stored.size(); i++) {
            Field own = stored.get(i);
            if (matching == FileSet.Matching.BY_POSITION) {
                renamed.add(new Field(i < declared.size() ? declared.get(i).name() : "", own.type()));
                continue;
            }
            int at = Field.indexOf(declared, own.name());
            if (at < 0
                    && i < declared.size()
                    && Field.indexOf(stored, declared.get(i).name()) < 0) {
                at = i;
            }
            Type type = own.type();
            if (at >= 0 && type.kind().isNested() && declared.get(at).type().is(type.kind())) {
                type = new Type(
                        type.kind(),
                        0,
                        0,
                        renamed(type.fields(), declared.get(at).type().fields(), matching));
            }
            renamed.add(new Field(at < 0 ? own.name() : declared.get(at).name(), type));
        }
        return renamed;
    }

    /** Gives some of a renamed type's fields their stored names back. */
    private static Type inOwnNames(Type part, Type renamed, Type own) {
        List<Field> fields = new ArrayList<>();
        for (Field field : part.fields()) {
            int at = Field.indexOf(renamed.fields(), field.name());
            Field stored = own.fields().get(at);
            fields.add(new Field(
                    stored.name(),
                    inOwnNames(field.type(), renamed.fields().get(at).type(), stored.type())));
        }
        return new Type(part.kind(), part.precision(), part.scale(), fields);
    }
}
