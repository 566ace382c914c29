package io.auger.yarn.core;

/**
 * How many milliseconds the master waits.
 *
 * @param locality for a host before it asks for the rack, and for the rack before it takes any host
 * @param room for a replacement's container before it gives up the cluster's last Drillbit to make room
 * @param registration for a Drillbit to appear in ZooKeeper, or to return to it
 * @param drain for a leaving Drillbit's queries
 * @param stop for queries when the whole cluster stops
 * @param blacklist before it forgets a failure
 * @param queued with queries queued before it grows a group
 * @param idle with no query before it shrinks a group
 */
public record Patience(
        long locality, long room, long registration, long drain, long stop, long blacklist, long queued, long idle) {}
