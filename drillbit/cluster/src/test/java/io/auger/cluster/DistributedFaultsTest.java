package io.auger.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.LongColumn;
import io.auger.server.Answers;
import io.auger.server.OperatorQueries;
import io.auger.server.Query;
import io.auger.server.Session;
import io.auger.server.config.BootConfig;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DistributedFaultsTest {
    private static final String ENDLESS = "SELECT COUNT(*) FROM a x, a y, a z WHERE x.v + y.v <> z.v";
    private static final String STREAMING = "SELECT x.id, y.s FROM a x, a y";

    private ThreeDrillbits three;
    private Session session;

    @BeforeEach
    void start(@TempDir Path root) throws Exception {
        three = new ThreeDrillbits(root);
        OperatorQueries.writeTables(three.tables);
        session = three.session("planner.slice_target = 1");
    }

    @AfterEach
    void nothingIsLeft() throws Exception {
        three.awaitNothingHeld();
        three.close();
    }

    @Test
    void aQueryThatLosesADrillbitBeforeItsRowsRunsAgain() throws Exception {
        try (Query query = session.start(
                "SELECT COUNT(*) FROM a x, a y, (SELECT id FROM b WHERE id < 20) z WHERE x.id + y.id + z.id >= 0")) {
            LocalCluster.await("the other is at work", three.members.get(1)::isBusy);
            three.members.remove(1).close();
            assertThat(((LongColumn) query.next().column(0)).get(0)).isEqualTo(3000L * 3000 * 20);
        }
    }

    @Test
    void oneThatLosesItAfterwardsFailsAndSaysWhy() {
        try (Query query = session.start(STREAMING)) {
            assertThat(query.next()).isNotNull();
            three.members.remove(1).close();
            assertThatThrownBy(() -> {
                        while (query.next() != null) {
                            // Rows that had arrived may still be read.
                        }
                    })
                    .hasMessageContaining("was lost during the query");
        }
    }

    @Test
    void aCancelEndsTheWorkEverywhere() throws Exception {
        try (Query query = session.start(ENDLESS)) {
            LocalCluster.await("the others are at work", three.members.get(2)::isBusy);
            query.cancel();
            assertThatThrownBy(query::next).hasMessageContaining("cancelled");
        }
    }

    @Test
    void theOthersStopWhenTheForemanGoes() throws Exception {
        session.start(ENDLESS);
        LocalCluster.await("the others are at work", three.members.get(2)::isBusy);
        three.members.remove(0).close();
    }

    @Test
    @Timeout(15)
    void aForemanThatTheOthersCannotReachAnswersWithoutThem() throws Exception {
        ClusterDrillbit misnamed = three.cluster.start(Map.of(BootConfig.HOST, "127.0.0.9"));
        three.members.add(misnamed);
        LocalCluster.await(
                "it knows the others",
                () -> misnamed.drillbit().services().cluster().participants().size() == 4);
        Session own = misnamed.drillbit().openSession("tester", Map.of("schema", "dfs.tmp"));
        Answers.of(own, "SET planner.slice_target = 1");
        assertThat(Answers.of(own, "SELECT COUNT(id) FROM a").get(1)).isEqualTo("3000");
    }

    @Test
    void anErrorOnAnotherDrillbitReachesTheUser() {
        assertThatThrownBy(() -> Answers.of(session, "SELECT SUM(1 / (id % 100 - 99)) FROM a"))
                .hasMessageContaining("zero");
    }

    @Test
    void aDrainingDrillbitFinishesItsShare() throws Exception {
        try (Query query = session.start(STREAMING)) {
            long rows = query.next().size();
            ClusterDrillbit leaving = three.members.remove(1);
            CompletableFuture<Void> drained = CompletableFuture.runAsync(() -> assertDoesNotThrow(leaving::drain));
            for (Batch batch = query.next(); batch != null; batch = query.next()) {
                rows += batch.size();
            }
            assertThat(rows).isEqualTo(3000L * 3000);
            drained.join();
        }
    }
}
