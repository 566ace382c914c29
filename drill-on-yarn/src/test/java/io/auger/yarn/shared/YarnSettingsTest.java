package io.auger.yarn.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.yarn.core.Group;
import io.auger.yarn.core.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YarnSettingsTest {
    private static final Size MAXIMUM = new Size(6000, 2);

    @TempDir
    Path site;

    private YarnSettings settings(String text) throws IOException {
        Files.writeString(site.resolve("drill-on-yarn.conf"), "drill.yarn {\n" + text + "\n}");
        return new YarnSettings(site);
    }

    @Test
    void withNoFileOneDrillbitFitsYarn() {
        assertThat(new YarnSettings(site).groups(MAXIMUM, ""))
                .containsExactly(new Group("default", "", 1, null, MAXIMUM, 0));
    }

    @Test
    void drillsFilesAreReadWithWarningsForWhatHasNoEffect() throws IOException {
        YarnSettings settings = settings("""
                http.user_name: bob
                hadoop.home: "/opt"
                drillbit {heap: 4G, memory-mb: 2048, disks: 1}
                cluster: [{type: basic, cuont: 3}, {type: labeled, drillbit-label-expr: ssd, min: 2, max: 5}]""");
        Size size = new Size(2048, 2);
        assertThat(settings.groups(MAXIMUM, "usual"))
                .containsExactly(
                        new Group("tier-1", "usual", 1, null, size, 0),
                        new Group("tier-2", "ssd", 2, new Group.Range(2, 5), size, 0));
        assertThat(settings.warnings())
                .containsExactly(
                        "drill.yarn.drillbit.heap is ignored: the JVM's sizes follow from memory-mb",
                        "Unknown setting drill.yarn.http.user_name. Did you mean 'http.user-name'?",
                        "Unknown setting cuont in drill.yarn.cluster. Did you mean 'count'?");
    }

    @Test
    void aBadValueIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> settings("locality.wait-secs: soon"))
                .hasMessageContaining("drill-on-yarn.conf: 2")
                .hasMessageContaining("locality.wait-secs");
        assertThatThrownBy(() -> settings("cluster: [{name: a}, {name: a}]").groups(MAXIMUM, ""))
                .hasMessageContaining("have the name a");
        assertThatThrownBy(() -> settings("cluster: [{min: 0, max: 2}]").groups(MAXIMUM, ""))
                .hasMessageContaining("one Drillbit that stays");
    }

    @Test
    void theJvmsPartsFitTheContainer() {
        assertThat(new Size(1024, 1)).extracting(Size::heapMb, Size::directMb).containsExactly(608, 128);
        assertThat(new Size(65_536, 1)).extracting(Size::heapMb, Size::directMb).containsExactly(59_168, 2048);
    }
}
