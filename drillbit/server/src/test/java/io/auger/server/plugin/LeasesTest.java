package io.auger.server.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.server.system.RowsTable;
import org.junit.jupiter.api.Test;

class LeasesTest {
    private static final class Closing extends RowsTable.Opener implements AutoCloseable {
        int closings;

        @Override
        public void close() {
            closings++;
        }
    }

    @Test
    void aReplacedPluginIsClosedOnceAfterTheQueriesThatBeganBefore() {
        Leases leases = new Leases();
        Closing plugin = new Closing();
        Leases.Lease before = leases.take();
        leases.retire(plugin);
        Leases.Lease after = leases.take();
        assertThat(plugin.closings).isZero();
        before.close();
        assertThat(plugin.closings).isOne();
        before.close();
        after.close();
        assertThat(plugin.closings).isOne();
    }
}
