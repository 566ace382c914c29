package io.auger.yarn.core;

/** One step towards what is wanted. A reason completes a sentence in the master's events. */
public sealed interface Action {
    record Request(Ask ask) implements Action {}

    record Withdraw(Ask ask) implements Action {}

    record Launch(Grant grant, Ask ask) implements Action {}

    /** Gives back a container that is not needed. */
    record Decline(Grant grant) implements Action {}

    /** Lets a Drillbit finish its queries and exit. */
    record Drain(Bit bit, String reason) implements Action {}

    record Kill(Bit bit, String reason, boolean isFault) implements Action {}

    /** Marks a Drillbit to be replaced by one on a better host. */
    record Move(Bit bit) implements Action {}

    record Want(Wanted wanted, String reason) implements Action {}
}
