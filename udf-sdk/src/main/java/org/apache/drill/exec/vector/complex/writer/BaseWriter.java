package org.apache.drill.exec.vector.complex.writer;

import org.apache.drill.exec.vector.complex.reader.FieldReader;

/** A place in a result of maps and lists. The calls that start and end a value matter only between a list's elements. */
public interface BaseWriter {
    /** The {@code @Output} of a function whose result has the type JSON. */
    interface ComplexWriter {
        MapWriter rootAsMap();

        ListWriter rootAsList();

        void copyReader(FieldReader reader);
    }

    /** Writes a map. */
    interface MapWriter extends BaseWriter, MemberWriters {
        void start();

        void end();

        MapWriter map(String name);

        ListWriter list(String name);

        void copyReaderToField(String name, FieldReader reader);
    }

    /** Writes a list. */
    interface ListWriter extends BaseWriter, ElementWriters {
        void startList();

        void endList();

        MapWriter map();

        ListWriter list();

        void copyReader(FieldReader reader);
    }
}
