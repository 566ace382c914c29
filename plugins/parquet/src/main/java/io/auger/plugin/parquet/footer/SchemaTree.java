package io.auger.plugin.parquet.footer;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;

/** Turns a footer's flat list of schema elements into nodes, by the specification's rules for old lists and maps too. */
final class SchemaTree {
    private static final int MAX_DEPTH = 1000;

    private record Element(SchemaElement thrift, String path, List<Element> children) {
        boolean is(FieldRepetitionType repetition) {
            return thrift.repetition_type == repetition;
        }

        boolean isGroup() {
            return thrift.type == null || !children.isEmpty();
        }
    }

    /** The levels of the place in which a node sits. */
    private record Place(int slotLevel, int level, int depth) {
        Place insideList() {
            return new Place(level + 1, level + 1, depth + 1);
        }
    }

    final List<Leaf> leaves = new ArrayList<>();
    final Node root;
    private final Provenance provenance;

    SchemaTree(List<SchemaElement> elements, Provenance provenance) {
        this.provenance = provenance;
        root = struct("", parse(elements.iterator(), "", 0).children, new Place(0, 0, 0));
    }

    private static Element parse(Iterator<SchemaElement> elements, String parent, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Damage("its schema is nested more than " + MAX_DEPTH + " deep");
        }
        SchemaElement thrift = elements.next();
        String path = (depth > 1 ? parent + "." : "") + thrift.name;
        List<Element> children = new ArrayList<>();
        for (int i = 0; i < thrift.num_children; i++) {
            children.add(parse(elements, path, depth + 1));
        }
        return new Element(thrift, path, children);
    }

    private Node field(String name, Element element, Place place) {
        if (element.is(FieldRepetitionType.REPEATED)) {
            return list(name, Kind.LIST, value("element", element, place.insideList()), place);
        }
        int level = place.level + (element.is(FieldRepetitionType.OPTIONAL) ? 1 : 0);
        return value(name, element, new Place(place.slotLevel, level, place.depth));
    }

    /** @param place one whose level already counts the element's own repetition */
    private Node value(String name, Element element, Place place) {
        SchemaElement thrift = element.thrift;
        if (!element.isGroup()) {
            Leaf leaf = LeafTypes.of(leaves.size(), element.path, thrift, provenance);
            leaves.add(leaf);
            return new Node(name, leaf.type(), place.slotLevel, place.level, place.depth, List.of(), leaf);
        }
        if (element.children.size() != 1 || !element.children.get(0).is(FieldRepetitionType.REPEATED)) {
            return struct(name, element.children, place);
        }
        Element repeated = element.children.get(0);
        LogicalType logical = thrift.logicalType != null ? thrift.logicalType : new LogicalType();
        if (logical.isSetLIST() || thrift.converted_type == ConvertedType.LIST) {
            Node item = isItselfTheElement(repeated, thrift.name)
                    ? value("element", repeated, place.insideList())
                    : field("element", repeated.children.get(0), place.insideList());
            return list(name, Kind.LIST, item, place);
        }
        boolean isMap = logical.isSetMAP()
                || thrift.converted_type == ConvertedType.MAP
                || thrift.converted_type == ConvertedType.MAP_KEY_VALUE;
        if (isMap && (repeated.children.size() == 1 || repeated.children.size() == 2)) {
            return list(name, Kind.MAP, entry(repeated.children, place.insideList()), place);
        }
        return struct(name, element.children, place);
    }

    private static boolean isItselfTheElement(Element repeated, String listName) {
        return repeated.children.size() != 1
                || repeated.children.get(0).is(FieldRepetitionType.REPEATED)
                || repeated.thrift.name.equals("array")
                || repeated.thrift.name.equals(listName + "_tuple");
    }

    private Node entry(List<Element> members, Place place) {
        Node key = field("key", members.get(0), place);
        Node value = members.size() > 1
                ? field("value", members.get(1), place)
                : new Node("value", Type.NULL, place.slotLevel, place.level + 1, place.depth, List.of(), null);
        return group("entry", Kind.STRUCT, List.of(key, value), place);
    }

    private Node struct(String name, List<Element> members, Place place) {
        List<Node> fields = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Element member : members) {
            String unique = requireNonNull(member.thrift.name);
            for (int n = 2; !names.add(unique); n++) {
                unique = member.thrift.name + "_" + n;
            }
            int leavesBefore = leaves.size();
            Node field = field(unique, member, place);
            // A group with nothing in it is not stored.
            if (leaves.size() > leavesBefore) {
                fields.add(field);
            }
        }
        return group(name, Kind.STRUCT, fields, place);
    }

    private static Node list(String name, Kind kind, Node element, Place place) {
        return group(name, kind, List.of(element), place);
    }

    private static Node group(String name, Kind kind, List<Node> children, Place place) {
        Type type = new Type(kind, 0, 0, children.stream().map(Node::field).toList());
        return new Node(name, type, place.slotLevel, place.level, place.depth, children, null);
    }
}
