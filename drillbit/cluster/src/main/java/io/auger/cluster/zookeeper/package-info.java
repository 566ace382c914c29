/** The connection to ZooKeeper, and the configuration that is kept there. */
@NullMarked
package io.auger.cluster.zookeeper;

import org.jspecify.annotations.NullMarked;
