package io.auger.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.SecretFile;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnersSecretTest {
    @Test
    void goesToTheSitesClusterAlone(@TempDir Path directory) throws Exception {
        String file = directory.resolve("secret").toString();
        System.setProperty(SecretFile.SETTING, file);
        try {
            Properties none = new Properties();
            assertThat(OwnersSecret.addedTo("jdbc:drill:", none)).isNull();
            String secret = SecretFile.of(file).readOrCreate().reveal();
            assertThat(OwnersSecret.addedTo("jdbc:drill:", none)).containsEntry("password", secret);
            assertThat(OwnersSecret.addedTo("jdbc:drill:password=typed", none)).isNull();
            assertThat(OwnersSecret.addedTo("jdbc:drill:zk=/drill/theirs", none))
                    .isNull();
            assertThat(OwnersSecret.addedTo("jdbc:drill:drill.exec.cluster-id=theirs", none))
                    .isNull();
        } finally {
            System.clearProperty(SecretFile.SETTING);
        }
    }
}
