package io.auger.web;

import io.auger.sdk.AugerException;
import io.auger.server.Drillbit;
import io.auger.server.EmbeddedService;
import io.auger.server.admission.Admission;
import io.auger.server.system.ServerTables;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;

/** Serves an embedded Drillbit's owner, on loopback, at the first free port. */
public final class EmbeddedWeb implements EmbeddedService {
    private static final int HUNTED_PORTS = 100;

    @Override
    public Runnable start(Drillbit drillbit) {
        int first = (int) drillbit.services().boot().number(WebServer.PORT, WebServer.DEFAULT_PORT);
        for (int port = first; ; port++) {
            try {
                WebServer web = new WebServer(
                        drillbit,
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
                        Admission.sameOsUser(),
                        () -> {
                            throw new AugerException("An embedded Drillbit stops with its program");
                        });
                drillbit.services()
                        .systemTables()
                        .replaceRows("drillbits", session -> List.of(ServerTables.embeddedDrillbit(web.port())));
                return web::close;
            } catch (IOException e) {
                if (!(e instanceof BindException) || port == first + HUNTED_PORTS) {
                    throw new AugerException(
                            "The web console cannot listen on port " + first + ": " + e.getMessage(), e);
                }
            }
        }
    }
}
