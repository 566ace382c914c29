package io.auger.plugin.parquet.read;

import static io.auger.plugin.parquet.encode.RunEncoder.bitsFor;
import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.ByteCursor;
import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.bytes.PooledBuffer;
import io.auger.plugin.parquet.decode.RunDecoder;
import io.auger.plugin.parquet.decode.ValueDecoder;
import io.auger.plugin.parquet.footer.Chunk;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Node;
import java.io.IOException;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.jspecify.annotations.Nullable;

/** The data pages of one chunk, with the decoders of the current one's levels and values. */
final class DataPages {
    final RunDecoder repetitions = new RunDecoder();
    final RunDecoder definitions = new RunDecoder();
    final ValueDecoder values;

    /** The entries of the current page, NULLs included, that have not been read. */
    int left;

    private final Node node;
    private final PageSource source;
    private final PooledBuffer pageBuffer = new PooledBuffer();
    private final PooledBuffer dictionaryBuffer = new PooledBuffer();
    private final ByteCursor body = new ByteCursor();
    private PageSource.@Nullable Page unreadDictionary;
    private boolean hasDictionary;
    private long leftInLaterPages;

    DataPages(GroupInput input, Node node) {
        Leaf leaf = requireNonNull(node.leaf());
        Chunk chunk = input.group.chunks().get(leaf.index());
        this.node = node;
        source = new PageSource(input, chunk);
        values = ValueDecoder.of(leaf);
        leftInLaterPages = chunk.valueCount();
    }

    boolean hasNext() {
        return leftInLaterPages > 0;
    }

    /** Moves to the next page, after passing over as many whole pages as hold at most so many entries. Returns those. */
    long next(long unwanted) throws IOException {
        long passed = 0;
        while (hasNext()) {
            PageSource.Page page = source.next();
            PageHeader header = page.header();
            if (header.type == PageType.DICTIONARY_PAGE) {
                if (hasDictionary) {
                    throw new Damage("it has two dictionaries");
                }
                hasDictionary = true;
                unreadDictionary = page;
            } else if (header.type != PageType.INDEX_PAGE) {
                int count = header.type == PageType.DATA_PAGE
                        ? header.data_page_header.num_values
                        : header.data_page_header_v2.num_values;
                if (count < 0 || count > leftInLaterPages) {
                    throw new Damage("its pages hold more values than its footer says");
                }
                leftInLaterPages -= count;
                if (count > unwanted - passed) {
                    open(page, count);
                    return passed;
                }
                passed += count;
            }
        }
        throw new Damage("it has fewer values than its row group has rows");
    }

    void release() {
        source.release();
        pageBuffer.release();
        dictionaryBuffer.release();
        values.release();
    }

    private void open(PageSource.Page page, int count) throws IOException {
        DataPageHeader first = page.header().type == PageType.DATA_PAGE ? page.header().data_page_header : null;
        DataPageHeaderV2 second = page.header().data_page_header_v2;
        Encoding encoding = requireNonNull(first != null ? first.encoding : requireNonNull(second).encoding);
        if (unreadDictionary != null && ValueDecoder.usesDictionary(encoding)) {
            source.load(unreadDictionary, dictionaryBuffer, body);
            values.setDictionary(body, unreadDictionary.header().dictionary_page_header.num_values);
            unreadDictionary = null;
        }
        source.load(page, pageBuffer, body);
        if (first != null) {
            startLevels(repetitions, node.depth(), first.repetition_level_encoding, count);
            startLevels(definitions, node.valueLevel(), first.definition_level_encoding, count);
        } else {
            repetitions.reset(body, requireNonNull(second).repetition_levels_byte_length, bitsFor(node.depth()));
            definitions.reset(body, second.definition_levels_byte_length, bitsFor(node.valueLevel()));
        }
        values.startPage(encoding, body);
        left = count;
    }

    private void startLevels(RunDecoder levels, int highest, @Nullable Encoding encoding, int count) {
        if (highest > 0 && encoding == Encoding.BIT_PACKED) {
            levels.resetBigEndian(body, count, bitsFor(highest));
        } else if (highest > 0) {
            levels.reset(body, body.readInt(), bitsFor(highest));
        }
    }
}
