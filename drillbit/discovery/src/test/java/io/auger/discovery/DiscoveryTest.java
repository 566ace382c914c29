package io.auger.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoveryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a:1, b:2        | a:1,b:2/drill/drillbits1
            a/              | a/drill/drillbits1
            a:1/top         | a:1/top/drillbits1
            a:1/top/mid/c/  | a:1/top/mid/c
            [::1]:5/top/c   | [::1]:5/top/c
            /top/c          | localhost:2181/top/c
            """)
    void readsEachFormOfAddress(String text, String whole) {
        assertThat(ClusterAddress.parse(text, ClusterAddress.DEFAULT)).hasToString(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a:port", "a:1,", "a:1/../c"})
    void refusesABadAddress(String text) {
        assertThatThrownBy(() -> ClusterAddress.parse(text, ClusterAddress.DEFAULT))
                .hasMessageContaining("ZooKeeper");
    }

    @Test
    void decodesItsOwnZnodesOnly() {
        Endpoint endpoint = new Endpoint("id", "höst", "/r=1", 1, 2, 0, "0.1", Endpoint.State.QUIESCENT, 4);
        assertThat(Endpoint.decode(endpoint.encode())).isEqualTo(endpoint);
        assertThat(Endpoint.decode(new byte[] {10, 36, '\\', 'u', -1})).isNull();
        assertThat(Endpoint.decode(new byte[0])).isNull();
    }

    @Test
    void secretMatchesOnlyItselfAndStaysHidden() {
        ClusterSecret secret = ClusterSecret.of("sesame\n");
        assertThat(secret.matches("sesame")).isTrue();
        assertThat(secret.matches("")).isFalse();
        assertThat(secret.matches(null)).isFalse();
        assertThat(secret.toString()).doesNotContain("sesame");
    }

    @Test
    void namesTheZooKeeperThatIsSilent() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String server = "127.0.0.1:" + silent.getLocalPort();
            ClusterAddress cluster = ClusterAddress.parse(server, ClusterAddress.DEFAULT);
            assertThatThrownBy(() -> EndpointLookup.online(cluster, Duration.ofMillis(300)))
                    .hasMessageContaining("ZooKeeper at " + server + " did not answer");
        }
    }
}
