package io.auger.yarn.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.Status;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** The commands other than {@code start}. Their labels are Drill's, since scripts parse them. */
final class Commands {
    private final Setup setup;
    private final Arguments arguments;

    Commands(Setup setup) {
        this.setup = setup;
        arguments = setup.arguments;
    }

    void status() throws IOException, YarnException, InterruptedException {
        Application application = application();
        ApplicationReport report = application.report();
        line("Application ID", application.id);
        if (report == null) {
            System.out.println("Application is not running.");
            return;
        }
        line("Application State", report.getYarnApplicationState());
        line("Host", report.getHost());
        line("Queue", report.getQueue());
        line("User", report.getUser());
        line("Start Time", Status.localTime(report.getStartTime()));
        line("Application Name", report.getName());
        line("Tracking URL", report.getTrackingUrl());
        if (report.getYarnApplicationState() == YarnApplicationState.RUNNING) {
            print(application.status());
            line("For more information, visit", application.master());
            return;
        }
        if (application.hasEnded()) {
            line("Final status", report.getFinalApplicationStatus());
        }
        if (report.getFinalApplicationStatus() != FinalApplicationStatus.SUCCEEDED) {
            line("Diagnostics", report.getDiagnostics());
        }
    }

    void resize() throws IOException, YarnException, InterruptedException {
        Application application = application();
        System.out.println("Resizing cluster for Application ID: " + application.id);
        List<String> calls = new ArrayList<>();
        if (arguments.changesSize()) {
            calls.add("restart");
        }
        String amount = arguments.amount();
        if (amount != null) {
            calls.add(
                    amount.matches("\\d+")
                            ? "resize/" + amount
                            : (amount.startsWith("+") ? "grow/" : "shrink/") + amount.substring(1));
        }
        change(application, calls);
    }

    void restart() throws IOException, YarnException, InterruptedException {
        Application application = application();
        // Nothing is shipped to a cluster that is not running.
        application.status();
        Shipment shipment = new Shipment(setup);
        shipment.upload();
        shipment.addSecret();
        setup.znodes().write(Znodes.RECIPE, shipment.recipe(Recipe.Role.DRILLBIT));
        change(application, List.of("restart"));
    }

    void rebalance() throws IOException, YarnException, InterruptedException {
        change(application(), List.of("rebalance"));
    }

    void stop() throws IOException, YarnException, InterruptedException {
        Application application = application();
        System.out.println("Stopping Application ID: " + application.id);
        System.out.print("Stopping...");
        if (!application.hasEnded() && (arguments.has("force") || !stopsWhenAsked(application))) {
            setup.yarn().killApplication(application.id);
        }
        forget(application);
        System.out.println(" Stopped.");
        ApplicationReport report = application.report();
        line("Final status", report == null ? FinalApplicationStatus.UNDEFINED : report.getFinalApplicationStatus());
    }

    void upload() throws IOException, YarnException {
        requireStopped();
        new Shipment(setup).upload();
    }

    void clean() throws IOException, YarnException {
        requireStopped();
        Depot depot = new Depot(setup);
        System.out.print("Removing " + depot + " ...");
        depot.deleteAll();
        System.out.println(" Removed");
    }

    void describe() {
        setup.settings.described().forEach((key, value) -> System.out.println(key + " = " + value));
        System.out.println("cluster = " + setup.address);
        for (String key : List.of(FileSystem.FS_DEFAULT_NAME_KEY, YarnConfiguration.RM_ADDRESS)) {
            System.out.println(key + " = " + setup.hadoop.get(key));
        }
    }

    /** Removes what an ended application has left, unless another has the cluster by now. */
    void forget(Application application) throws IOException {
        Znodes.Owner owner = setup.znodes().owner();
        if (owner == null || owner.applicationId().equals(application.id.toString())) {
            setup.znodes().deleteAll();
            new Depot(setup).deleteStaging();
            Files.deleteIfExists(setup.idFile());
        }
    }

    /** YARN launches no container from a file that has changed or gone. */
    private void requireStopped() throws IOException, YarnException {
        Application application = setup.application();
        if (application != null && !application.hasEnded()) {
            throw new AugerException("The running application " + application.id
                    + " needs its files. Stop it first, or use restart to ship changes");
        }
    }

    private boolean stopsWhenAsked(Application application) throws IOException, YarnException, InterruptedException {
        try {
            application.call("stop");
        } catch (IOException masterIsDown) {
            return false;
        }
        return application.awaitEnd(Instant.now().plusSeconds(setup.settings.number("client.stop-wait-sec")));
    }

    private void change(Application application, List<String> calls)
            throws IOException, YarnException, InterruptedException {
        String query = arguments.options().entrySet().stream()
                .map(option -> option.getKey() + "=" + URLEncoder.encode(option.getValue(), UTF_8))
                .collect(Collectors.joining("&", "?", ""));
        application.skipEvents();
        for (String call : calls) {
            line("AM responded", application.call(call + query));
        }
        if (arguments.has("wait")) {
            application.awaitSettled(Instant.MAX);
        }
    }

    private Application application() {
        Application application = setup.application();
        if (application == null) {
            throw new AugerException("No Drill cluster is running at " + setup.address);
        }
        return application;
    }

    private static void print(Status status) {
        line("AM State", status.state());
        line("Target Drillbit Count", status.summary().targetBitCount());
        line("Live Drillbit Count", status.summary().liveBitCount());
        line("Unmanaged Drillbit Count", status.summary().unmanagedCount());
        line("Blacklisted Node Count", status.summary().blackListCount());
        line("Free Node Count", status.summary().freeNodeCount());
        Status.Locality locality = status.locality();
        line(
                "Local Data",
                locality.totalBytes() == 0
                        ? "unknown"
                        : String.format(
                                Locale.ROOT,
                                "%d%% of %,d bytes, from %s",
                                100 * locality.localBytes() / locality.totalBytes(),
                                locality.totalBytes(),
                                locality.source()));
        for (Status.Member member : status.drillbits()) {
            line(
                    "Drillbit " + member.id(),
                    String.join(" ", member.host(), member.pool(), member.state(), member.memoryMb() + " MB"));
        }
        line("JDBC URL", status.jdbcUrl());
    }

    private static void line(String label, Object value) {
        System.out.println(label + ": " + value);
    }
}
