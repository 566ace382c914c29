/** The ApplicationMaster: it feeds the core with news from YARN and ZooKeeper, and carries out its actions. */
@NullMarked
package io.auger.yarn.master;

import org.jspecify.annotations.NullMarked;
