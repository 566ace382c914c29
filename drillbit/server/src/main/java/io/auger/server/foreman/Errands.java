package io.auger.server.foreman;

import io.auger.exec.Execution;
import io.auger.exec.Executor;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.PeerLost;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExchangeNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.table.Errand;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.type.Type;
import io.auger.server.plugin.ErrandOpener;
import io.auger.server.plugin.ObjectCodec;
import io.auger.server.session.Services;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a plugin's errands on the whole cluster, as a scan of them. */
public final class Errands {
    private static final List<Symbol> COLUMNS =
            List.of(new Symbol(0, "number", Type.BIGINT), new Symbol(1, "result", Type.VARBINARY));

    private Errands() {}

    /** As {@link io.auger.sdk.table.PluginContext#spread}. */
    public static @Nullable List<Object> spread(Services services, String plugin, List<? extends Errand<?>> errands) {
        List<Participant> participants = services.cluster().participants();
        if (participants.size() < 2
                || errands.size() < 2
                || !services.storage().get(plugin).isShared()) {
            return null;
        }
        List<Split> splits = new ArrayList<>();
        errands.forEach(errand -> splits.add(new ErrandOpener.ErrandSplit(splits.size(), plugin, errand)));
        ScanRequest request = ScanRequest.of(Symbol.fieldsOf(COLUMNS));
        ScanNode scan = new ScanNode(
                /* name= */ plugin,
                /* plugin= */ ErrandOpener.NAME,
                COLUMNS,
                request,
                splits,
                Literal.TRUE,
                List.of(),
                false,
                true);
        PlanNode plan = new ExchangeNode(1, ExchangeNode.Route.GATHER, scan, List.of(), List.of());
        Executor.Settings settings = new Executor.Settings(services.storage()::get, 0, request.batchRows(), false);
        try (Execution run = services.cluster().start(plan, settings, participants)) {
            return resultsOf(run, errands.size(), services.storage().codec());
        } catch (PeerLost e) {
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Foreman.cancelled();
        }
    }

    private static List<Object> resultsOf(Execution run, int count, ObjectCodec codec) throws InterruptedException {
        Object[] results = new Object[count];
        for (Batch batch = run.next(); batch != null; batch = run.next()) {
            LongColumn numbers = (LongColumn) batch.column(0).flat();
            BytesColumn encoded = (BytesColumn) batch.column(1).flat();
            for (int row = 0; row < batch.size(); row++) {
                results[(int) numbers.get(row)] = codec.decode(new ByteArrayInputStream(encoded.bytes(row)));
            }
        }
        return List.of(results);
    }
}
