package io.auger.yarn.shared;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import io.auger.yarn.core.Host;
import io.auger.yarn.core.Size;
import java.util.Set;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.Resource;

/** Between YARN's records of nodes and sizes, and the core's. */
public final class Nodes {
    private Nodes() {}

    public static Size sizeOf(Resource resource) {
        return new Size(Ints.saturatedCast(resource.getMemorySize()), resource.getVirtualCores());
    }

    public static Resource resourceOf(Size size) {
        return Resource.newInstance(size.memoryMb(), size.vcores());
    }

    public static Host hostOf(NodeReport node) {
        long used = node.getUsed() == null ? 0 : node.getUsed().getMemorySize();
        return new Host(
                node.getNodeId().getHost(),
                node.getRackName(),
                labelOf(node),
                node.getCapability().getMemorySize() - used);
    }

    /** A node has at most one. */
    public static String labelOf(NodeReport node) {
        return String.join(",", requireNonNullElse(node.getNodeLabels(), Set.of()));
    }
}
