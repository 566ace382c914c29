package io.auger.exec.join;

/** What {@code IN} must know of the whole right side, to tell FALSE from NULL. */
record NullAwareness(boolean hasRows, boolean hasNullKey) {}
