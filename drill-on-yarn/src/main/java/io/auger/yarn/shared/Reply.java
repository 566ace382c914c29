package io.auger.yarn.shared;

/** The master's answer to a call that changes something. */
public record Reply(String status, String message) {
    public static Reply ok(String message) {
        return new Reply("ok", message);
    }

    public static Reply error(String message) {
        return new Reply("error", message);
    }

    public boolean isOk() {
        return status.equals("ok");
    }
}
