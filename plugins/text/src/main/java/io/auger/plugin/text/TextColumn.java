package io.auger.plugin.text;

import io.auger.plugin.text.spelling.CellShape;
import io.auger.plugin.text.spelling.Spelling;
import io.auger.plugin.text.spelling.Spellings;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table of text files.
 *
 * @param spellings those that fit all files
 * @param spelling how to read it; null if it is text, or if each file has a spelling of its own
 * @param isShown false for a column with neither a name nor a value, as a separator at the end of each row makes
 */
record TextColumn(
        String name,
        Type type,
        Spellings spellings,
        @Nullable Spelling spelling,
        @Nullable String ambiguity,
        boolean isShown)
        implements Serializable {

    /** The column in one file, with the conventions that the file's columns show. */
    record Part(CellShape shape, Spellings shownByFile, String separator, boolean isNamed) {
        Spellings spellings() {
            return shape.spellings().among(shownByFile, separator);
        }

        Spellings byCustom(Spellings spellings) {
            return spellings.byCustom(shownByFile, separator);
        }

        /** The spelling of this file alone. */
        @Nullable
        Spelling ownSpelling() {
            return byCustom(spellings()).choice();
        }

        boolean hasValues() {
            return shape.spellings().bits() != Spellings.ALL.bits();
        }
    }

    static TextColumn text(String name) {
        return new TextColumn(name, Type.VARCHAR, Spellings.NONE, null, null, true);
    }

    static TextColumn of(String name, List<Part> all) {
        List<Part> parts = all.stream().filter(Part::hasValues).toList();
        if (parts.stream().noneMatch(part -> part.shape().hasOrdinaryCell())) {
            return new TextColumn(
                    name,
                    Type.VARCHAR,
                    Spellings.ALL,
                    null,
                    null,
                    !parts.isEmpty() || all.stream().anyMatch(Part::isNamed));
        }
        Spellings common = parts.stream().map(Part::spellings).reduce(Spellings.ALL, Spellings::and);
        Spellings settled = common;
        if (parts.stream().allMatch(part -> part.byCustom(common).choice() != null)) {
            settled = parts.get(0).byCustom(common);
        }
        if (parts.stream().anyMatch(part -> part.shape().isText())) {
            return text(name);
        }
        List<Spelling> spellings = new ArrayList<>();
        for (Part part : parts) {
            Spellings open = common.isEmpty() ? part.byCustom(part.spellings()) : settled;
            Spelling spelling = open.choice();
            if (spelling == null) {
                return new TextColumn(name, Type.VARCHAR, open, null, open.ambiguity(name, example(parts, open)), true);
            }
            spellings.add(spelling);
        }
        Type type = CellShape.type(parts.stream().map(Part::shape).toList(), spellings);
        return type.is(Kind.VARCHAR) ? text(name) : new TextColumn(name, type, settled, settled.choice(), null, true);
    }

    TableColumn tableColumn() {
        return new TableColumn(
                name, type, type.is(Kind.VARCHAR) ? Set.of() : Set.of(TableColumn.Trait.PARSED), ambiguity);
    }

    private static String example(List<Part> parts, Spellings open) {
        return parts.stream()
                .filter(part -> part.shape().spellings().bits() == open.bits())
                .findFirst()
                .orElse(parts.get(0))
                .shape()
                .example();
    }
}
