package io.auger.plugin.file.hadoop;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DFSClient;
import org.apache.hadoop.hdfs.DFSInputStream;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.hdfs.protocol.LocatedBlock;
import org.apache.hadoop.hdfs.protocol.LocatedBlocks;
import org.apache.hadoop.net.NetUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads each block from this Drillbit's own host if a replica is there. The NameNode orders replicas by the address
 * that a call came from, which misses on a host with several addresses.
 */
final class HdfsReader extends DFSClient {
    private final @Nullable String host;
    private final Map<String, Boolean> isOwnAddress = new ConcurrentHashMap<>();

    /** @param host null to take every address of this machine as the Drillbit's */
    HdfsReader(URI uri, Configuration configuration, @Nullable String host) throws IOException {
        super(uri, configuration);
        this.host = host;
    }

    @Override
    public LocatedBlocks getLocatedBlocks(String path, long start, long length) throws IOException {
        LocatedBlocks blocks = super.getLocatedBlocks(path, start, length);
        if (blocks != null) {
            for (LocatedBlock block : blocks.getLocatedBlocks()) {
                // The hosts of an erasure-coded group hold different bytes, and their order says which.
                if (!block.isStriped()) {
                    Arrays.sort(block.getLocations(), Comparator.comparing(node -> !isOwn(node)));
                    block.updateCachedStorageInfo();
                }
            }
        }
        return blocks;
    }

    OpenFile openFile(String path) throws IOException {
        DFSInputStream stream = open(path);
        // Unlike a listing's length, this one includes what the file's writer has flushed to its last block.
        return new OpenFile(createWrappedInputStream(stream), stream.getFileLength(), new BlockOrigins(path, stream));
    }

    private boolean isOwn(DatanodeInfo node) {
        return node.getHostName().equalsIgnoreCase(host)
                || isOwnAddress.computeIfAbsent(node.getIpAddr(), this::isOwnAddress);
    }

    private boolean isOwnAddress(String text) {
        try {
            InetAddress address = InetAddress.getByName(text);
            return host == null
                    ? NetUtils.isLocalAddress(address)
                    : Arrays.asList(InetAddress.getAllByName(host)).contains(address);
        } catch (UnknownHostException e) {
            return false;
        }
    }

    /** A stream reads a block from its first replica that has not failed it. */
    private final class BlockOrigins implements OpenFile.Origin {
        private final String path;
        private final DFSInputStream stream;
        private final TreeMap<Long, LocatedBlock> blocks = new TreeMap<>();

        BlockOrigins(String path, DFSInputStream stream) {
            this.path = path;
            this.stream = stream;
        }

        @Override
        public long remoteBytes(long position, int count) throws IOException {
            long remote = count;
            for (long at = position, end = position + count; at < end; ) {
                LocatedBlock block = knownBlock(at);
                if (block == null) {
                    getLocatedBlocks(path, at)
                            .getLocatedBlocks()
                            .forEach(each -> blocks.put(each.getStartOffset(), each));
                    block = knownBlock(at);
                }
                long next = block == null ? end : Math.min(end, block.getStartOffset() + block.getBlockSize());
                remote -= block != null && isServedHere(block) ? next - at : 0;
                at = next;
            }
            return remote;
        }

        private @Nullable LocatedBlock knownBlock(long position) {
            Map.Entry<Long, LocatedBlock> before = blocks.floorEntry(position);
            return before != null
                            && position < before.getKey() + before.getValue().getBlockSize()
                    ? before.getValue()
                    : null;
        }

        private boolean isServedHere(LocatedBlock block) {
            for (DatanodeInfo node : block.getLocations()) {
                if (!isDeadNode(stream, node)) {
                    return !block.isStriped() && isOwn(node);
                }
            }
            return false;
        }
    }
}
