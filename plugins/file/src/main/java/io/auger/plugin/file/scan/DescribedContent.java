package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Widening;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/** Files that state their own types. The footers of all of them are the proof. */
final class DescribedContent<D extends DescribedFormat.Description> implements Content {
    private static final int GUESS_FILES = 8;
    private static final int STATISTICS_FILES = 64;

    /** Below this share of distinct values, files are taken to repeat each other's values. */
    private static final double REPEATING_SHARE = 0.05;

    private final Source source;
    private final DescribedFormat<D> format;
    private final List<Entry> files;
    private final List<D> descriptions;
    private final double scale;
    private final List<TableColumn> columns;

    /** @param scale how many times larger the files are than those that were described */
    private DescribedContent(
            Source source, DescribedFormat<D> format, List<Entry> files, List<D> descriptions, double scale) {
        this.source = source;
        this.format = format;
        this.files = files;
        this.descriptions = descriptions;
        this.scale = scale;
        List<Field> merged = List.of();
        List<Field> previous = merged;
        for (D description : descriptions) {
            if (!description.columns().equals(previous)) {
                previous = description.columns();
                merged = Widening.merge(merged, previous);
            }
        }
        this.columns = merged.stream()
                .map(field -> new TableColumn(field.name(), field.type()))
                .toList();
    }

    static <D extends DescribedFormat.Description> Content guess(
            Source source, DescribedFormat<D> format, List<Entry> files) {
        IdentityHashMap<Entry, D> known = source.sample(files, GUESS_FILES, describer(source, format));
        double scale = bytes(files) / Math.max(1, bytes(known.keySet()));
        return new DescribedContent<>(source, format, files, Source.inOrder(files, known), scale);
    }

    static <D extends DescribedFormat.Description> Function<Entry, D> describer(
            Source source, DescribedFormat<D> format) {
        String scope = source.scope("footer");
        return file -> source.learn(scope, file, format::describe, D::retainedBytes);
    }

    @Override
    public List<TableColumn> columns() {
        return columns;
    }

    @Override
    public boolean isProven() {
        return descriptions.size() == files.size();
    }

    @Override
    public DescribedContent<D> prove() {
        return narrow(files);
    }

    @Override
    public DescribedContent<D> narrow(List<Entry> kept) {
        if (isProven() && kept.size() == files.size()) {
            return this;
        }
        Function<Entry, D> describer = describer(source, format);
        return new DescribedContent<>(
                source, format, kept, source.inParallel(kept.size(), i -> describer.apply(kept.get(i))), 1);
    }

    @Override
    public double rowCount() {
        return scale * descriptions.stream().mapToDouble(D::rowCount).sum();
    }

    @Override
    public ColumnStatistics statistics(TableColumn column) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        double rows = 0;
        double nulls = 0;
        double distinctSum = 0;
        double distinctMax = 0;
        for (D description : Source.spread(descriptions, STATISTICS_FILES)) {
            int index = Field.indexOf(description.columns(), column.name());
            rows += description.rowCount();
            if (index < 0) {
                nulls += description.rowCount();
            } else if (description.rowCount() > 0) {
                Kind kind = description.columns().get(index).type().kind();
                if (kind != column.type().kind()
                        && !(kind.isNumber() && column.type().kind().isNumber())) {
                    return ColumnStatistics.UNKNOWN;
                }
                ColumnStatistics own = description.statistics(index);
                min = Math.min(min, own.min());
                max = Math.max(max, own.max());
                nulls += own.nullFraction() * description.rowCount();
                distinctSum += own.distinctCount();
                distinctMax = Math.max(distinctMax, own.distinctCount());
            }
        }
        if (rows == 0 || min > max) {
            return ColumnStatistics.UNKNOWN;
        }
        double distinct = distinctSum < rows * REPEATING_SHARE ? distinctMax : distinctSum * rowCount() / rows;
        if (column.type().kind().layout() == Kind.Layout.LONG && !Double.isNaN(max - min)) {
            double possible = (max - min) * Math.pow(10, column.type().scale()) + 1;
            distinct = Math.min(Double.isNaN(distinct) ? rowCount() : distinct, possible);
        }
        return new ColumnStatistics(min, max, distinct, nulls / rows);
    }

    @Override
    public List<Part> parts(ScanRequest request) {
        if (!isProven()) {
            DescribedContent<D> proven = prove();
            if (!proven.columns.equals(columns)) {
                throw new SchemaSurprise("The files of the table have other columns than its first ones");
            }
            return proven.parts(request);
        }
        List<Part> parts = new ArrayList<>();
        Projection projection = null;
        for (int i = 0; i < files.size(); i++) {
            D description = descriptions.get(i);
            if (projection == null || !projection.serves(description)) {
                projection = Projection.of(source, description, request);
            }
            for (DescribedFormat.Piece piece : format.pieces(description, projection.request())) {
                parts.add(new DescribedPart(files.get(i), piece));
            }
        }
        return parts;
    }

    private static double bytes(Collection<Entry> files) {
        return files.stream().mapToDouble(Entry::length).sum();
    }
}
