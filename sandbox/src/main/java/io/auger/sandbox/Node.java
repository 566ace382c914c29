package io.auger.sandbox;

import java.util.List;

/** A pretended machine. Its name is a loopback address, which needs no set-up on Linux. */
public record Node(String host, String rack) {
    public static final List<Node> ALL =
            List.of(new Node("127.0.0.2", "/rack1"), new Node("127.0.0.3", "/rack1"), new Node("127.0.0.4", "/rack2"));
}
