package io.auger.cluster.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.auger.discovery.ClusterAddress;
import io.auger.discovery.ClusterSecret;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooDefs.Perms;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.server.auth.DigestAuthenticationProvider;

/** Who may do what to a cluster's znodes. Whoever has the secret may do anything. */
final class ZnodeAccess implements ACLProvider {
    static final String SCHEME = "digest";

    private final String membersPath;
    private final String credential;
    private final ACL owner;

    ZnodeAccess(ClusterAddress address, ClusterSecret secret) {
        membersPath = address.membersPath();
        // ZooKeeper sees its password in the clear, so it gets one from which the secret cannot be learnt.
        credential =
                "auger:" + Hashing.hmacSha256(secret.reveal().getBytes(UTF_8)).hashString("zookeeper", UTF_8);
        try {
            owner = new ACL(Perms.ALL, new Id(SCHEME, DigestAuthenticationProvider.generateDigest(credential)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    byte[] credential() {
        return credential.getBytes(UTF_8);
    }

    @Override
    public List<ACL> getDefaultAcl() {
        // ZooKeeper asks whether the list contains null, which an immutable one refuses.
        return new ArrayList<>(List.of(owner));
    }

    @Override
    public List<ACL> getAclForPath(String path) {
        List<ACL> entries = getDefaultAcl();
        if ((path + "/").startsWith(membersPath + "/")) {
            entries.add(new ACL(Perms.READ, ZooDefs.Ids.ANYONE_ID_UNSAFE));
        } else if (membersPath.startsWith(path + "/")) {
            // Other people's clusters may share the root.
            entries.add(new ACL(Perms.READ | Perms.CREATE, ZooDefs.Ids.ANYONE_ID_UNSAFE));
        }
        return entries;
    }
}
