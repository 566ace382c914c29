package io.auger.plugin.text;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.text.spelling.CellShape;
import io.auger.plugin.text.spelling.Spellings;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The columns of some text files, matched by name. With no named column, the table is the array {@code columns}.
 *
 * @param byName in the table's order, by folded name
 * @param headerNames the folded names that make a file's likeliest row its header, even if its values do not show it
 * @param separators those of the files that were seen
 */
record TextSchema(Map<String, TextColumn> byName, Set<String> headerNames, Set<String> separators)
        implements SampledFormat.Schema {

    static TextSchema of(List<Seen> files, TextOptions options) {
        Set<String> known = new HashSet<>(options.settings().mentionedNames());
        known.addAll(foldedDeclaredNames(options));
        Set<String> headerNames = new HashSet<>(known);
        Set<String> separators = new HashSet<>();
        for (Seen file : files) {
            Layout layout = file.layout();
            separators.add(layout.dialect().separator());
            if (layout.isHeaded() || layout.headerHasAny(known)) {
                layout.header().forEach(name -> headerNames.add(Field.fold(name)));
            }
        }
        headerNames.remove("");
        TextSchema schema = new TextSchema(new LinkedHashMap<>(), headerNames, separators);
        schema.addColumns(files, options);
        return schema;
    }

    /** The file's part of each column that its header names. */
    static List<TextColumn.Part> parts(Seen file) {
        Spellings shown = Spellings.shownBy(file.shapes());
        List<String> header = file.layout().header();
        int lastName = header.size() - 1;
        while (lastName >= 0 && header.get(lastName).isEmpty()) {
            lastName--;
        }
        List<TextColumn.Part> parts = new ArrayList<>();
        for (CellShape shape : file.shapes()) {
            parts.add(new TextColumn.Part(shape, shown, file.layout().dialect().separator(), parts.size() <= lastName));
        }
        return parts;
    }

    boolean isArray() {
        return byName.isEmpty();
    }

    boolean hasHeader(Layout layout) {
        return layout.isHeaded() || layout.headerHasAny(headerNames);
    }

    /** The names of a file's cells, from its header or else from a provided schema. Empty if it has neither. */
    List<String> names(Layout layout, TextOptions options) {
        if (!isNamedByPosition(layout, options)) {
            return hasHeader(layout) ? layout.names() : List.of();
        }
        List<String> names = new ArrayList<>(options.settings().declaredNames());
        while (names.size() < layout.width()) {
            names.add(Layout.positionalName(names.size()));
        }
        return names;
    }

    @Override
    public List<TableColumn> columns() {
        if (isArray()) {
            return List.of(new TableColumn(TextOptions.ARRAY, Type.list(Type.VARCHAR)));
        }
        return byName.values().stream()
                .filter(TextColumn::isShown)
                .map(TextColumn::tableColumn)
                .toList();
    }

    private boolean isNamedByPosition(Layout layout, TextOptions options) {
        return !options.isArray()
                && !options.settings().declaredNames().isEmpty()
                && !Boolean.TRUE.equals(options.hasHeader())
                && !layout.headerHasAny(foldedDeclaredNames(options));
    }

    private void addColumns(List<Seen> files, TextOptions options) {
        Map<String, String> spelt = new LinkedHashMap<>();
        Map<String, List<TextColumn.Part>> parts = new HashMap<>();
        Set<String> texts = foldedDeclaredNames(options);
        for (Seen file : files) {
            List<String> names = names(file.layout(), options);
            List<TextColumn.Part> fileParts = parts(file);
            boolean isByPosition = isNamedByPosition(file.layout(), options);
            for (int i = 0; i < names.size(); i++) {
                String folded = Field.fold(names.get(i));
                spelt.putIfAbsent(folded, names.get(i));
                if (isByPosition) {
                    texts.add(folded);
                } else {
                    parts.computeIfAbsent(folded, name -> new ArrayList<>()).add(fileParts.get(i));
                }
            }
        }
        spelt.forEach((folded, name) -> byName.put(
                folded,
                texts.contains(folded)
                        ? TextColumn.text(name)
                        : TextColumn.of(name, requireNonNull(parts.get(folded)))));
    }

    private static Set<String> foldedDeclaredNames(TextOptions options) {
        return options.settings().declaredNames().stream()
                .map(Field::fold)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
