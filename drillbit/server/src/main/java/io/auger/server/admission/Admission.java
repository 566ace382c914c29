package io.auger.server.admission;

import io.auger.sdk.AugerException;
import java.util.function.Predicate;

/** A rule for letting callers in. */
public interface Admission {
    /**
     * @return the user whose session it will be
     * @throws AugerException a refusal, which says how to get in
     */
    String admit(Caller caller);

    /** For an embedded Drillbit. Where the system cannot name a socket's owner, any client on loopback is let in. */
    static Admission sameOsUser() {
        return caller -> {
            boolean isOwner = SocketOwners.areKnown()
                    ? SocketOwners.areTheSame(caller.server(), caller.client())
                    : caller.client().getAddress().isLoopbackAddress();
            if (!isOwner) {
                throw new AugerException("Access denied. Connect from this host, as the OS user who runs Auger");
            }
            return caller.claimedUser();
        };
    }

    /**
     * For a cluster with no logins.
     *
     * @param whereSecretIs ends the sentence "The secret is in"
     */
    static Admission sameOsUserOrSecret(Predicate<String> isSecret, String whereSecretIs) {
        return caller -> {
            String password = caller.password();
            if (isSecret.test(password) || SocketOwners.areTheSame(caller.server(), caller.client())) {
                return caller.claimedUser();
            }
            throw new AugerException((password.isEmpty() ? "Access denied." : "Access denied: the password is wrong.")
                    + " Give the cluster secret as the password, or connect from the Drillbit's host as the OS user who"
                    + " runs it. The secret is in " + whereSecretIs);
        };
    }
}
