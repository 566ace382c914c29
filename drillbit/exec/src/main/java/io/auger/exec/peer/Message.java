package io.auger.exec.peer;

import io.auger.arrow.ArrowMessage;
import io.auger.sdk.table.BatchReader;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one participant tells another while a plan runs. */
public sealed interface Message {
    /** The mailbox that it is for: an exchange's or a scan's. */
    int mailbox();

    /** @param bytes what the receiver gives back as credit, once it has taken the rows */
    record Rows(int mailbox, int bytes, ArrowMessage batch) implements Message {}

    /** The sender has no more rows. */
    record End(int mailbox) implements Message, Serializable {}

    /** The receiver has room for so many more bytes. */
    record Credit(int mailbox, int bytes) implements Message, Serializable {}

    /** The receiver needs no more rows. */
    record Enough(int mailbox) implements Message, Serializable {}

    /** From the foreman: some splits to read. */
    record Grant(int mailbox, List<Integer> splits, boolean isLast) implements Message, Serializable {}

    /** To the foreman: a split has been read to its end. */
    record SplitRead(int mailbox, int split, BatchReader.@Nullable Extent extent) implements Message, Serializable {}

    /** To the foreman: a thread has found nothing to read. */
    record Idle(int mailbox) implements Message, Serializable {}
}
