package io.auger.server.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class AdmissionTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final InetSocketAddress SERVER = new InetSocketAddress(LOOPBACK, 0x7922);
    private static final InetSocketAddress CLIENT = new InetSocketAddress(LOOPBACK, 0x0003);

    private final Admission rule = Admission.sameOsUserOrSecret("sesame"::equals, "the drawer");

    @Test
    void admitsItsOwnUserUntilTheSocketIsClosed() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, LOOPBACK)) {
            Socket client = new Socket(LOOPBACK, listener.getLocalPort());
            try (Socket accepted = listener.accept()) {
                Caller caller = Caller.of(
                        (InetSocketAddress) accepted.getLocalSocketAddress(),
                        (InetSocketAddress) accepted.getRemoteSocketAddress(),
                        null);
                assertThat(rule.admit(caller)).isEqualTo(System.getProperty("user.name"));
                client.close();
                assertThatThrownBy(() -> rule.admit(caller)).hasMessageEndingWith("The secret is in the drawer");
            }
        }
    }

    @Test
    void othersNeedTheSecret() {
        assertThat(rule.admit(Caller.of(SERVER, CLIENT, "Basic YW5uOnNlc2FtZQ==")))
                .isEqualTo("ann");
        assertThat(rule.admit(Caller.of(SERVER, CLIENT, "Bearer sesame"))).isEqualTo(System.getProperty("user.name"));
        assertThatThrownBy(() -> rule.admit(Caller.of(SERVER, CLIENT, "Bearer barley")))
                .hasMessageContaining("the password is wrong");
        assertThatThrownBy(() -> Admission.sameOsUser().admit(Caller.of(SERVER, CLIENT, null)))
                .hasMessageContaining("Access denied");
    }

    @Test
    void matchesBothEndsAndTheOwner() throws IOException {
        String mapped = "0000000000000000FFFF00000100007F";
        String server = row(mapped + ":7922", mapped + ":0003", 1000);
        assertThat(sameOwner(server, row("0100007F:0003", "0100007F:7922", 1000)))
                .isTrue();
        assertThat(sameOwner(server, row("0100007F:0003", "0100007F:7922", 1001)))
                .isFalse();
        assertThat(sameOwner(server, row("0100007F:0003", "0100007F:0050", 1000)))
                .isFalse();
        assertThat(sameOwner(server, row("0200007F:0003", "0100007F:7922", 1000)))
                .isFalse();
    }

    private static boolean sameOwner(String... rows) throws IOException {
        return SocketOwners.areTheSame(List.of(rows), SERVER, CLIENT);
    }

    private static String row(String own, String far, int uid) {
        return "   0: " + own + " " + far + " 01 00000000:00000000 00:00000000 00000000  " + uid + "  0 4711 1";
    }
}
