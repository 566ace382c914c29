package io.auger.sdk.discovery;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What was seen at one place in some documents. A plugin starts from {@link #ofDocuments}, walks each document through
 * {@link #field} and {@link #element}, and reports every value to the shape of its place, an object or array after its
 * content. The types that result do not depend on how the documents were divided among shapes that are then added up.
 *
 * <p>The shape of a place stays the same object, so a fast reader can hold on to it.
 */
public final class Shape implements Serializable {
    /** An object with more different keys is a MAP. */
    public static final int MAX_FIELDS = 1000;
    /** The most different names that documents may have at their top. */
    public static final int MAX_COLUMNS = 65_536;
    /** Objects and arrays that lie deeper are typed JSON. */
    public static final int MAX_TYPED_DEPTH = 32;

    private static final long serialVersionUID = 1;
    private static final int BYTES_PER_SHAPE = 400;

    private final @Nullable Shape parent;
    private final int depth;
    private final Numerals numerals = new Numerals();
    private final Map<String, Shape> fields = new LinkedHashMap<>();
    private final Map<String, List<Shape>> spellings = new HashMap<>();
    private final Set<String> namesSpeltManyWays = new HashSet<>();
    // Folded names of which one object has two spellings, which therefore mean different things.
    private final Set<String> caseSensitiveNames = new HashSet<>();
    private @Nullable Shape furtherFields;
    private @Nullable Shape element;
    private Type scalar = Type.NULL;
    private long objects;
    private boolean isArray;
    private long lastParentObject = -1;

    private Shape(@Nullable Shape parent) {
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    public static Shape ofDocuments() {
        return new Shape(null);
    }

    /** The place of an object's member. Where no more detail is kept, it is this shape itself. */
    public Shape field(String name) {
        if (depth > MAX_TYPED_DEPTH) {
            return this;
        }
        Shape field = fields.get(name);
        if (field != null) {
            return field;
        }
        if (depth > 0 && fields.size() == MAX_FIELDS) {
            return furtherFields();
        }
        if (fields.size() == MAX_COLUMNS) {
            throw new AugerException("The records have more than " + MAX_COLUMNS + " different top-level names");
        }
        field = new Shape(this);
        fields.put(name, field);
        List<Shape> alike = spellings.computeIfAbsent(Field.fold(name), folded -> new ArrayList<>(1));
        alike.add(field);
        if (alike.size() == 2) {
            namesSpeltManyWays.add(Field.fold(name));
        }
        return field;
    }

    /** The place of an array's elements. Where no more detail is kept, it is this shape itself. */
    public Shape element() {
        if (depth > MAX_TYPED_DEPTH) {
            return this;
        }
        if (element == null) {
            element = new Shape(this);
        }
        return element;
    }

    /** Reports a scalar of a known type, or with {@link Type#NULL} a null. */
    public void saw(Type type) {
        if (type.kind() != Kind.NULL && (type.kind() != scalar.kind() || type.is(Kind.DECIMAL))) {
            scalar = Widening.merge(scalar, type);
        }
        sawValue();
    }

    /** Reports a number whose type depends on its digits. */
    public void sawNumeral(byte[] text, int start, int end) {
        numerals.see(text, start, end);
        sawValue();
    }

    public void sawArray() {
        isArray = true;
        sawValue();
    }

    public void sawObject() {
        if (!namesSpeltManyWays.isEmpty()) {
            findCaseSensitiveNames();
        }
        objects++;
        sawValue();
    }

    /** Takes in what another shape has seen, as if it came later. */
    public void add(Shape other) {
        scalar = Widening.merge(scalar, other.scalar);
        numerals.add(other.numerals);
        objects += other.objects;
        isArray |= other.isArray;
        caseSensitiveNames.addAll(other.caseSensitiveNames);
        other.fields.forEach((name, field) -> field(name).add(field));
        if (other.furtherFields != null) {
            furtherFields().add(other.furtherFields);
        }
        if (other.element != null) {
            element().add(other.element);
        }
    }

    /** An object's members, in first-seen order and spelling. For documents, they are the table's columns. */
    public List<Field> fields() {
        List<Field> typed = new ArrayList<>();
        fields.forEach((name, field) -> {
            List<Shape> alike = requireNonNull(spellings.get(Field.fold(name)));
            if (alike.size() == 1 || caseSensitiveNames.contains(Field.fold(name))) {
                typed.add(new Field(name, field.type()));
            } else if (alike.get(0).equals(field)) {
                typed.add(new Field(name, sum(alike).type()));
            }
        });
        return typed;
    }

    public Type type() {
        Type scalars = Widening.merge(scalar, numerals.type());
        boolean isObject = objects > 0;
        if (!isObject && !isArray) {
            return scalars;
        }
        if (depth > MAX_TYPED_DEPTH || (isObject && isArray) || !scalars.is(Kind.NULL)) {
            return Type.JSON;
        }
        if (isArray) {
            return Type.list(element == null ? Type.NULL : element.type());
        }
        if (furtherFields == null) {
            return Type.struct(fields());
        }
        Shape values = sum(fields.values());
        values.add(furtherFields);
        return Type.map(Type.VARCHAR, values.type());
    }

    /** About how much memory this takes. */
    public long retainedBytes() {
        return BYTES_PER_SHAPE
                + fields.values().stream().mapToLong(Shape::retainedBytes).sum()
                + (furtherFields == null ? 0 : furtherFields.retainedBytes())
                + (element == null ? 0 : element.retainedBytes());
    }

    private void sawValue() {
        if (parent != null) {
            lastParentObject = parent.objects;
        }
    }

    private void findCaseSensitiveNames() {
        for (Iterator<String> names = namesSpeltManyWays.iterator(); names.hasNext(); ) {
            String name = names.next();
            int present = 0;
            for (Shape spelling : requireNonNull(spellings.get(name))) {
                present += spelling.lastParentObject == objects ? 1 : 0;
            }
            if (present > 1) {
                caseSensitiveNames.add(name);
                names.remove();
            }
        }
    }

    private Shape furtherFields() {
        if (furtherFields == null) {
            furtherFields = new Shape(this);
        }
        return furtherFields;
    }

    private Shape sum(Collection<Shape> members) {
        Shape sum = new Shape(this);
        members.forEach(sum::add);
        return sum;
    }
}
