package io.auger.server.foreman;

import static java.util.Objects.requireNonNull;

import io.auger.exec.Execution;
import io.auger.exec.Profile;
import io.auger.exec.peer.PeerLost;
import io.auger.plan.node.PlanNode;
import io.auger.planner.QueryPlanner;
import io.auger.planner.catalog.PlannerSettings;
import io.auger.planner.parse.Parameters;
import io.auger.planner.parse.ParsedQuery;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.option.Option;
import io.auger.server.option.Options;
import io.auger.server.session.SessionState;
import io.auger.server.session.StatementRecord;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Runs one statement's query. A plan may rest on guessed types, so no row leaves until the run has proven them; if it
 * cannot, the tables are read whole for their types, and the query starts again. So it does if it loses a Drillbit.
 */
public final class Foreman implements StatementRecord.Running {
    /** Makes what to run of each plan, as by putting a write on top of it. */
    public interface Preparation {
        PlanNode prepare(QueryPlanner.Plan plan) throws IOException;
    }

    private final SessionState session;
    private final Launcher launcher;
    private @Nullable Execution execution;
    private @Nullable Execution lastExecution;
    private @Nullable Thread thread;
    private Parameters parameters = Parameters.NONE;
    private volatile boolean isCancelled;

    public Foreman(SessionState session) {
        this.session = session;
        this.launcher = new Launcher(session.services(), session.options());
    }

    public static AugerException cancelled() {
        return new AugerException("The query was cancelled");
    }

    /** Runs a statement on this thread, which a cancel interrupts. */
    public Result run(Callable<Result> statement) throws Exception {
        synchronized (this) {
            throwIfCancelled();
            thread = Thread.currentThread();
        }
        try {
            return statement.call();
        } finally {
            synchronized (this) {
                thread = null;
            }
        }
    }

    /** Gives the statement's question marks their values. */
    public void useParameters(Parameters given) {
        parameters = given;
    }

    /** @param maxRows a limit on the result; 0 for none */
    public QueryPlanner plannerFor(ParsedQuery query, long maxRows) {
        Options options = session.options();
        PlannerSettings settings = new PlannerSettings(
                (Boolean) options.get(Option.PUSH_DOWN),
                (Boolean) options.get(Option.UNKNOWN_COLUMNS_ARE_NULL),
                (Boolean) options.get(Option.EMPTY_TEXT_CASTS_TO_NULL),
                ((Long) options.get(Option.BATCH_ROWS)).intValue(),
                maxRows);
        return new QueryPlanner(
                query.with(parameters),
                new SessionCatalog(session),
                settings,
                session.functions(),
                session.services().executor());
    }

    /** Starts a query, and returns when its rows may be read. */
    @SuppressWarnings("try") // The turn only has to be held.
    public Result execute(QueryPlanner planner, Preparation preparation) throws InterruptedException, IOException {
        while (true) {
            QueryPlanner.Plan plan = planner.plan();
            PlanNode root = preparation.prepare(plan);
            try (QueryQueue.Turn turn = session.services().queue().await(root)) {
                Execution run = start(root, planner);
                if (isSettled(run, planner, plan)) {
                    if (!run.hasUnprovenSpreadScan()) {
                        return rowsOf(run, root);
                    }
                    // Only a table's first split is sure to start at a record, and a run here begins with that one.
                    launcher.keepNextRunHere();
                    release();
                    continue;
                }
            } catch (PeerLost loss) {
                if (isCancelled || !launcher.exclude(loss.peer())) {
                    throw loss;
                }
                release();
                continue;
            } catch (AugerException failure) {
                if (isCancelled || !(planner.hasGuesses() || planner.couldBeMoreCautious(plan))) {
                    throw failure;
                }
            }
            release();
            if (planner.hasGuesses()) {
                planner.prove();
            } else {
                planner.becomeCautious();
            }
        }
    }

    private static boolean isSettled(Execution run, QueryPlanner planner, QueryPlanner.Plan plan)
            throws InterruptedException {
        if (planner.hasGuesses() || planner.couldBeMoreCautious(plan) || run.isDistributed()) {
            run.awaitFullOrEnded();
        } else {
            run.awaitFirstRows();
        }
        return !planner.hasGuesses() || run.hasProvenItsTypes();
    }

    private static Result rowsOf(Execution run, PlanNode root) {
        return new Result() {
            @Override
            public List<Field> columns() {
                return new QueryPlanner.Plan(root).columns();
            }

            @Override
            public @Nullable Batch next() throws InterruptedException {
                return run.next();
            }
        };
    }

    private Execution start(PlanNode plan, QueryPlanner planner) {
        Execution started = launcher.start(plan, planner);
        synchronized (this) {
            execution = started;
            lastExecution = started;
        }
        throwIfCancelled();
        return started;
    }

    /** The plan as it would run now, with its exchanges if it would be spread. */
    public PlanNode asItWouldRun(QueryPlanner planner) {
        return launcher.asItWouldRun(planner.plan().root(), planner);
    }

    /** Ends the run, and gives its plan with each operator's rows, time and memory. */
    public String profile() {
        release();
        return requireNonNull(profileSoFar()).text();
    }

    @Override
    public synchronized @Nullable Profile profileSoFar() {
        return lastExecution == null ? null : lastExecution.profile();
    }

    @Override
    public synchronized double progress() {
        return execution == null ? 0 : execution.progress();
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    private void throwIfCancelled() {
        if (isCancelled) {
            throw cancelled();
        }
    }

    @Override
    public synchronized void cancel() {
        isCancelled = true;
        if (execution != null) {
            execution.abort(cancelled());
        }
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Stops the current run, if any, and frees all that it holds. */
    public void release() {
        Execution ending;
        synchronized (this) {
            ending = execution;
            execution = null;
        }
        if (ending != null) {
            ending.close();
        }
    }
}
