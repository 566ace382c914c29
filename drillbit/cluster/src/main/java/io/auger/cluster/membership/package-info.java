/** Which Drillbits the cluster has, as ZooKeeper tells it. */
@NullMarked
package io.auger.cluster.membership;

import org.jspecify.annotations.NullMarked;
