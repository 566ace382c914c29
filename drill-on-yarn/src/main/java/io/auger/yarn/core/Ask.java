package io.auger.yarn.core;

/** A request for one container that YARN has yet to grant. */
public record Ask(long id, Group group, Host host, Reach reach, long since) {
    /** How far from the chosen host the container may be. */
    public enum Reach {
        HOST,
        RACK,
        ANY
    }

    Ask renewed(long now) {
        return new Ask(id, group, host, reach, now);
    }
}
