package io.auger.server.admission;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who owns this host's TCP sockets, as Linux tells it. */
final class SocketOwners {
    private static final List<Path> TABLES = List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"));
    private static final int OWN_END = 1;
    private static final int FAR_END = 2;
    private static final int UID = 7;
    private static final int INODE = 9;

    // A table that changes while it is read can skip a row.
    private static final int READINGS = 3;

    private SocketOwners() {}

    static boolean areKnown() {
        return Files.isReadable(TABLES.get(0));
    }

    /** Whether both ends of a connection are on this host, and belong to one OS user. */
    static boolean areTheSame(InetSocketAddress server, InetSocketAddress client) {
        try {
            for (int i = 0; i < READINGS; i++) {
                List<String> rows = new ArrayList<>();
                for (Path table : TABLES) {
                    rows.addAll(Files.isReadable(table) ? Files.readAllLines(table) : List.of());
                }
                if (areTheSame(rows, server, client)) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean areTheSame(List<String> rows, InetSocketAddress server, InetSocketAddress client)
            throws IOException {
        String owner = owner(rows, client, server);
        return owner != null && owner.equals(owner(rows, server, client));
    }

    private static @Nullable String owner(List<String> rows, InetSocketAddress own, InetSocketAddress far)
            throws IOException {
        String ownPort = String.format(":%04X ", own.getPort());
        for (String row : rows) {
            if (row.contains(ownPort)) {
                String[] cells = row.strip().split(" +");
                // A socket that its process has closed has no inode, and shows as root's.
                if (!cells[INODE].equals("0")
                        && address(cells[OWN_END]).equals(own)
                        && address(cells[FAR_END]).equals(far)) {
                    return cells[UID];
                }
            }
        }
        return null;
    }

    /** The address is in 32-bit words of the machine's byte order. InetAddress unwraps an IPv4 one within IPv6. */
    private static InetSocketAddress address(String cell) throws IOException {
        int colon = cell.indexOf(':');
        ByteBuffer bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < colon; at += 8) {
            bytes.putInt(HexFormat.fromHexDigits(cell, at, at + 8));
        }
        return new InetSocketAddress(
                InetAddress.getByAddress(bytes.array()), HexFormat.fromHexDigits(cell, colon + 1, cell.length()));
    }
}
