package io.auger.yarn.master;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.net.HostAndPort;
import io.auger.plan.node.Lists;
import io.auger.yarn.core.Action;
import io.auger.yarn.core.Ask;
import io.auger.yarn.core.Grant;
import io.auger.yarn.core.Group;
import io.auger.yarn.core.Ledger;
import io.auger.yarn.core.Size;
import io.auger.yarn.shared.Diagnostics;
import io.auger.yarn.shared.Nodes;
import io.auger.yarn.shared.Recipe;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.AMRMClient.ContainerRequest;
import org.apache.hadoop.yarn.client.api.NMClient;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;

/** The master's only door to YARN. */
final class Containers {
    private static final Priority PRIORITY = Priority.newInstance(1);
    private static final long NODE_REFRESH_MILLIS = 5000;
    private static final int LAUNCHING_THREADS = 16;
    private static final Set<Integer> NOT_THE_HOSTS_FAULT = Set.of(
            ContainerExitStatus.SUCCESS,
            ContainerExitStatus.PREEMPTED,
            ContainerExitStatus.ABORTED,
            ContainerExitStatus.KILLED_BY_RESOURCEMANAGER,
            ContainerExitStatus.KILLED_BY_CONTAINER_SCHEDULER);

    private final ApplicationId application = applicationOf(requireNonNull(System.getenv("CONTAINER_ID")));
    private final AMRMClient<ContainerRequest> scheduler = AMRMClient.createAMRMClient();
    private final NMClient nodeManagers = NMClient.createNMClient();
    private final YarnClient resourceManager = YarnClient.createYarnClient();
    private final ExecutorService launcher = Executors.newFixedThreadPool(LAUNCHING_THREADS);
    private final Map<Long, ContainerRequest> requests = new HashMap<>();
    private final Map<String, Container> granted = new HashMap<>();
    private final Map<String, String> launchFailures = new ConcurrentHashMap<>();
    private Set<String> blacklist = Set.of();
    private long nodesRead;
    private volatile List<NodeReport> nodes = List.of();
    private volatile @Nullable Size maximum;

    /** Returns the containers that outlived an earlier master. */
    Set<String> register(String host, int port) throws IOException, YarnException {
        Configuration configuration = new YarnConfiguration();
        for (var client : List.of(scheduler, nodeManagers, resourceManager)) {
            client.init(configuration);
            client.start();
        }
        nodeManagers.cleanupRunningContainersOnStop(false);
        RegisterApplicationMasterResponse response = scheduler.registerApplicationMaster(
                host, port, "http://" + HostAndPort.fromParts(host, port) + "/redirect");
        maximum = Nodes.sizeOf(response.getMaximumResourceCapability());
        return Set.copyOf(Lists.map(
                response.getContainersFromPreviousAttempts(),
                container -> container.getId().toString()));
    }

    /** Sends what is pending, and returns the news, to be entered in the ledger. */
    Consumer<Ledger> heartbeat() throws IOException, YarnException {
        AllocateResponse news = scheduler.allocate(0);
        news.getAllocatedContainers()
                .forEach(container -> granted.put(container.getId().toString(), container));
        // A container that an earlier master's host reports late has been replaced by now.
        news.getContainersFromPreviousAttempts()
                .forEach(container -> scheduler.releaseAssignedContainer(container.getId()));
        long now = System.currentTimeMillis();
        if (now - nodesRead > NODE_REFRESH_MILLIS
                || !granted.isEmpty()
                || !news.getCompletedContainersStatuses().isEmpty()) {
            nodes = resourceManager.getNodeReports(NodeState.RUNNING);
            nodesRead = now;
        }
        return ledger -> {
            ledger.setHosts(Lists.map(nodes, Nodes::hostOf));
            for (Container container : news.getAllocatedContainers()) {
                ledger.granted(new Grant(
                        container.getId().toString(),
                        container.getNodeId().getHost(),
                        container.getAllocationRequestId()));
            }
            for (ContainerStatus status : news.getCompletedContainersStatuses()) {
                String id = status.getContainerId().toString();
                String refusal = launchFailures.remove(id);
                ledger.exited(
                        id,
                        refusal != null || !NOT_THE_HOSTS_FAULT.contains(status.getExitStatus()),
                        refusal != null
                                ? refusal
                                : Diagnostics.essenceOf(
                                        status.getDiagnostics(), "exit status " + status.getExitStatus()));
            }
        };
    }

    /** Does YARN's part of an action, if it has one. */
    void perform(Action action, Supplier<Recipe> recipe) {
        if (action instanceof Action.Request request) {
            scheduler.addContainerRequest(
                    requests.computeIfAbsent(request.ask().id(), id -> requestFor(request.ask())));
        } else if (action instanceof Action.Withdraw withdraw) {
            withdraw(withdraw.ask());
        } else if (action instanceof Action.Launch launch) {
            withdraw(launch.ask());
            Container container = requireNonNull(granted.remove(launch.grant().container()));
            launcher.execute(
                    () -> launch(container, recipe, launch.ask().group().size()));
        } else if (action instanceof Action.Decline decline) {
            granted.remove(decline.grant().container());
            release(decline.grant().container());
        } else if (action instanceof Action.Kill kill) {
            release(kill.bit().container());
        }
    }

    /** YARN kills what runs in it. */
    void release(String container) {
        scheduler.releaseAssignedContainer(ContainerId.fromString(container));
    }

    void setBlacklist(Set<String> hosts) {
        if (!hosts.equals(blacklist)) {
            scheduler.updateBlacklist(List.copyOf(hosts), Lists.filter(blacklist, host -> !hosts.contains(host)));
            blacklist = hosts;
        }
    }

    void unregister(@Nullable String failure) throws IOException, YarnException {
        scheduler.unregisterApplicationMaster(
                failure == null ? FinalApplicationStatus.SUCCEEDED : FinalApplicationStatus.FAILED,
                requireNonNullElse(failure, ""),
                null);
    }

    /** Whether a Drillbit's id is that of one of this application's containers. */
    boolean isOwn(String drillbitId) {
        return drillbitId.startsWith("container_") && applicationOf(drillbitId).equals(application);
    }

    String applicationId() {
        return application.toString();
    }

    Size maximum() {
        return requireNonNull(maximum);
    }

    /** The resources of all running nodes. */
    List<Resource> capacities() {
        return Lists.map(nodes, NodeReport::getCapability);
    }

    private void withdraw(Ask ask) {
        scheduler.removeContainerRequest(requireNonNull(requests.remove(ask.id())));
    }

    private void launch(Container container, Supplier<Recipe> recipe, Size size) {
        try {
            nodeManagers.startContainer(container, recipe.get().contextFor(size));
        } catch (IOException | YarnException | RuntimeException e) {
            launchFailures.put(container.getId().toString(), "it could not be launched: " + e.getMessage());
            scheduler.releaseAssignedContainer(container.getId());
        }
    }

    private static ContainerRequest requestFor(Ask ask) {
        Group group = ask.group();
        return ContainerRequest.newBuilder()
                .allocationRequestId(ask.id())
                .priority(PRIORITY)
                .capability(Nodes.resourceOf(group.size()))
                .nodes(ask.reach() == Ask.Reach.HOST ? new String[] {ask.host().name()} : null)
                .racks(ask.reach() == Ask.Reach.RACK ? new String[] {ask.host().rack()} : null)
                .relaxLocality(ask.reach() == Ask.Reach.ANY)
                .nodeLabelsExpression(group.label())
                .build();
    }

    private static ApplicationId applicationOf(String container) {
        return ContainerId.fromString(container).getApplicationAttemptId().getApplicationId();
    }
}
