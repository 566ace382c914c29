package io.auger.server.session;

import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The open sessions of a Drillbit, and its latest statements. */
public final class Activity {
    private static final int KEPT_STATEMENTS = 100;

    private final Set<SessionState> sessions = ConcurrentHashMap.newKeySet();
    private final Deque<StatementRecord> statements = new ArrayDeque<>();
    private final Set<StatementRecord> running = ConcurrentHashMap.newKeySet();
    private final List<Consumer<StatementRecord>> endListeners = new CopyOnWriteArrayList<>();
    private volatile Consumer<PlanNode> runListener = plan -> {};

    /** Hands each plan that this Drillbit starts as a foreman to one listener, which must be quick. */
    public void onRun(Consumer<PlanNode> listener) {
        runListener = listener;
    }

    public void runs(PlanNode plan) {
        runListener.accept(plan);
    }

    void opened(SessionState session) {
        sessions.add(session);
    }

    void closed(SessionState session) {
        sessions.remove(session);
    }

    /** Drops the temporary tables of the sessions that their clients left open. */
    public void closeSessions() {
        sessions.forEach(SessionState::close);
    }

    synchronized void started(StatementRecord statement) {
        running.add(statement);
        statements.addFirst(statement);
        if (statements.size() > KEPT_STATEMENTS) {
            statements.removeLast();
        }
    }

    /** Hands each statement that ends to a listener, which must be quick. */
    public void onEnd(Consumer<StatementRecord> listener) {
        endListeners.add(listener);
    }

    void ended(StatementRecord statement) {
        try {
            endListeners.forEach(listener -> listener.accept(statement));
        } finally {
            running.remove(statement);
        }
    }

    public int runningCount() {
        return running.size();
    }

    /** Those that a session may see, the latest first. */
    public List<StatementRecord> running(SessionState viewer) {
        return running.stream()
                .filter(statement -> viewer.maySee(statement.user()))
                .sorted(Comparator.comparing(StatementRecord::start).reversed())
                .toList();
    }

    /** Those that a session may see. */
    public List<SessionState> sessions(SessionState viewer) {
        return Lists.filter(sessions, session -> viewer.maySee(session.user()));
    }

    /** Those that a session may see, the latest first. */
    public synchronized List<StatementRecord> statements(SessionState viewer) {
        return Lists.filter(statements, statement -> viewer.maySee(statement.user()));
    }
}
