package io.auger.yarn.client;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Group;
import io.auger.yarn.core.Size;
import io.auger.yarn.core.Wanted;
import io.auger.yarn.shared.Nodes;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.Status;
import io.auger.yarn.shared.YarnSettings;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.NodeLabel;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.client.api.YarnClientApplication;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** The command {@code start}. */
final class Start {
    /** YARN's own limit may be lower. Failures that are further apart than the window do not add up. */
    private static final int MASTER_ATTEMPTS = 10;

    private static final Duration ATTEMPT_WINDOW = Duration.ofMinutes(2);

    /** How long a client may take from claiming the cluster to submitting its application. */
    private static final Duration SUBMISSION_PATIENCE = Duration.ofSeconds(5);

    private final Setup setup;
    private final YarnSettings settings;

    Start(Setup setup) {
        this.setup = setup;
        settings = setup.settings;
    }

    void run() throws IOException, YarnException, InterruptedException {
        boolean isDryRun = setup.arguments.has("dryrun");
        if (!isDryRun) {
            setup.secretFile().readOrCreate();
        }
        Znodes.Owner previous = setup.znodes().owner();
        if (previous != null) {
            refuseIfRunning(new Application(setup, previous.applicationId()));
        }
        System.out.print("Loading YARN Config...");
        YarnClientApplication fresh = setup.yarn().createApplication();
        System.out.println(" Loaded.");
        Size maximum = Nodes.sizeOf(fresh.getNewApplicationResponse().getMaximumResourceCapability());
        Size masterSize = new Size(settings.number("am.memory-mb"), settings.number("am.vcores"));
        masterSize.requireWithin(maximum, "A master");
        List<Group> groups = settings.groups(maximum, queueLabel());
        checkLabels(groups);

        Shipment shipment = new Shipment(setup);
        shipment.upload();
        if (isDryRun) {
            groups.forEach(group -> System.out.println(
                    "Would start " + group.count() + " Drillbits in the group " + group.name() + ", each with "
                            + group.size() + " (heap " + group.size().heapMb() + " MB)"));
            return;
        }
        shipment.addSecret();
        ApplicationSubmissionContext submission =
                describe(fresh.getApplicationSubmissionContext(), shipment.recipe(Recipe.Role.MASTER), masterSize);
        Application application =
                new Application(setup, submission.getApplicationId().toString());
        Znodes znodes = setup.znodes();
        znodes.claim(application.id.toString(), previous);
        znodes.write(Znodes.MEMORY, new Znodes.Memory(new Wanted(groups, Wanted.Errand.NONE), List.of()));
        znodes.write(Znodes.RECIPE, shipment.recipe(Recipe.Role.DRILLBIT));
        try {
            launch(application, submission);
        } catch (AugerException | YarnException e) {
            if (application.hasEnded()) {
                new Commands(setup).forget(application);
            }
            throw e;
        }
    }

    private void launch(Application application, ApplicationSubmissionContext submission)
            throws IOException, YarnException, InterruptedException {
        setup.yarn().submitApplication(submission);
        System.out.println("Application ID: " + application.id);
        if (Files.isWritable(requireNonNull(setup.idFile().getParent()))) {
            Files.writeString(setup.idFile(), application.id + "\n");
        }
        System.out.println("Launching " + settings.text("app-name") + "...");
        Status status = application.awaitSettled(Instant.now().plusSeconds(settings.number("client.start-wait-sec")));
        System.out.println(
                "Tracking URL: " + requireNonNull(application.report()).getTrackingUrl());
        System.out.println("Application Master URL: " + application.master());
        System.out.println("JDBC URL: " + status.jdbcUrl());
    }

    private static void refuseIfRunning(Application application)
            throws IOException, YarnException, InterruptedException {
        if (application.report() == null) {
            Thread.sleep(SUBMISSION_PATIENCE.toMillis());
        }
        if (!application.hasEnded()) {
            throw new AugerException("AM already running as Application ID: " + application.id);
        }
    }

    private String queueLabel() throws IOException, YarnException {
        QueueInfo queue = setup.yarn().getQueueInfo(settings.text("yarn.queue"));
        // YARN may yet make a queue that it does not know, and otherwise refuses the application.
        String label = queue == null ? "" : requireNonNullElse(queue.getDefaultNodeLabelExpression(), "");
        return label.equals(NodeLabel.DEFAULT_NODE_LABEL_PARTITION) ? "" : label;
    }

    private void checkLabels(List<Group> groups) throws IOException, YarnException {
        Set<String> labels = new TreeSet<>(Lists.map(setup.yarn().getNodeReports(NodeState.RUNNING), Nodes::labelOf));
        for (Group group : groups) {
            if (group.count() > 0 && !labels.contains(group.label())) {
                throw new AugerException("The group " + group.name() + " needs a running host with "
                        + (group.label().isEmpty() ? "no node label" : "the node label '" + group.label() + "'")
                        + ", and YARN has none");
            }
        }
    }

    private ApplicationSubmissionContext describe(ApplicationSubmissionContext submission, Recipe recipe, Size size) {
        submission.setApplicationName(settings.text("app-name"));
        submission.setApplicationType("Auger");
        submission.setQueue(settings.text("yarn.queue"));
        submission.setPriority(Priority.newInstance(settings.number("yarn.priority")));
        submission.setResource(Nodes.resourceOf(size));
        if (!settings.text("am.node-label-expr").isEmpty()) {
            submission.setNodeLabelExpression(settings.text("am.node-label-expr"));
        }
        submission.setKeepContainersAcrossApplicationAttempts(true);
        submission.setMaxAppAttempts(MASTER_ATTEMPTS);
        submission.setAttemptFailuresValidityInterval(ATTEMPT_WINDOW.toMillis());
        submission.setAMContainerSpec(recipe.contextFor(size));
        if (setup.arguments.has("verbose")) {
            System.out.println("Master's command: "
                    + submission.getAMContainerSpec().getCommands().get(0));
        }
        return submission;
    }
}
