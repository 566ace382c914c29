#!/usr/bin/env bash
# Starts and stops a Drillbit.
set -eo pipefail

script=$(readlink -f "${BASH_SOURCE[0]}")
# shellcheck source=bin/drill-config.sh
. "${script%/*}/drill-config.sh"

usage() {
  cat >&2 <<'USAGE'
Usage: drillbit.sh [--site DIR] COMMAND [JVM OPTION...]

  start          start a Drillbit in the background, and wait until it is up
  run            run one in the foreground
  stop           stop it now, which cancels its queries
  graceful_stop  stop it once its queries have finished
  restart        stop it if it runs, then start it
  status         say whether it runs
  debug          print the command that would start it
USAGE
  exit 1
}

fail() {
  echo "$1" >&2
  exit 1
}

main=io.auger.cluster.Daemon
log_dir=$DRILL_HOME/log
if [[ -w /var/log/drill ]]; then log_dir=/var/log/drill; fi
pid_dir=$DRILL_HOME
# Each further site has its own log and pid file, so that several Drillbits can share a host.
if [[ $DRILL_CONF_DIR != "$DRILL_HOME/conf" && $DRILL_CONF_DIR != /etc/drill/conf ]]; then
  identity=$(cksum <<<"$DRILL_CONF_DIR")
  log_dir+=/${DRILL_CONF_DIR##*/}-${identity%% *}
  pid_dir=$log_dir
fi
log_dir=$(readlink -m "${DRILL_LOG_DIR:-$log_dir}")
pid_dir=$(readlink -m "${DRILL_PID_DIR:-$pid_dir}")
if [[ -n $AUGER_CONTAINER_LOG_DIR ]]; then log_dir=$AUGER_CONTAINER_LOG_DIR pid_dir=$PWD; fi
pid_file=$pid_dir/drillbit.pid
drain_file=$pid_dir/${GRACEFUL_SIGFILE:-graceful}

logging=drillbit-logback.xml
if [[ -f $DRILL_CONF_DIR/logback.xml ]]; then logging=$DRILL_CONF_DIR/logback.xml; fi
options=(
  --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED
  "-Dlogback.configurationFile=$logging" "-Dlog.path=$log_dir/drillbit.log"
  "-Dlog.query.path=$log_dir/drillbit_queries.json" "-Dauger.drain-file=$drain_file"
  ${DRILL_MAX_DIRECT_MEMORY:+"-XX:MaxDirectMemorySize=$DRILL_MAX_DIRECT_MEMORY"}
  ${DRILLBIT_CODE_CACHE_SIZE:+"-XX:ReservedCodeCacheSize=$DRILLBIT_CODE_CACHE_SIZE"}
)
if [[ $SERVER_LOG_GC == 1 ]]; then options+=("-Xlog:gc:file=$log_dir/drillbit.gc:time"); fi
export DRILL_JAVA_OPTS="$DRILL_JAVA_OPTS $DRILLBIT_JAVA_OPTS"
launch=(--daemon "${options[@]}" "${arguments[@]:1}" "$main")

# A pid file can outlive its process, and the number can pass to another.
is_running() {
  [[ -n $pid && $(ps -ww -o args= -p "$pid" 2>/dev/null) == *"$main"* ]]
}

prepare() {
  if is_running; then fail "drillbit is already running as process $pid. Stop it first."; fi
  mkdir -p "$log_dir" "$pid_dir" && [[ -w $log_dir && -w $pid_dir ]] ||
    fail "Cannot write to $log_dir or $pid_dir: set DRILL_LOG_DIR and DRILL_PID_DIR."
  rm -f "$drain_file"
}

start() {
  local out=$log_dir/drillbit.out seen deadline
  prepare
  # In a checkout this builds the product, in sight of the user.
  "$DRILL_HOME/bin/auger" --print "$main" >/dev/null
  touch "$out"
  seen=$(wc -c <"$out")
  # A process group of its own keeps the terminal's Ctrl-C from it.
  set -m
  nohup nice -n "${DRILL_NICENESS:-0}" "$DRILL_HOME/bin/auger" "${launch[@]}" </dev/null >>"$out" 2>&1 &
  set +m
  pid=$!
  echo "$pid" >"$pid_file"
  echo "Starting drillbit, logging to $log_dir/drillbit.log"
  deadline=$((SECONDS + ${DRILL_START_TIMEOUT:-120}))
  until grep '^Drillbit is up' < <(tail -c "+$((seen + 1))" "$out"); do
    if ! kill -0 "$pid" 2>/dev/null; then
      rm -f "$pid_file"
      fail "drillbit did not start: $(tail -c "+$((seen + 1))" "$out" | tail -n 20)"
    fi
    ((SECONDS < deadline)) || fail "drillbit is not up yet, and goes on trying as process $pid: see its log."
    sleep 0.1
  done
}

# Waits for the process to end, for at most so many seconds if a number is given.
await_end() {
  local deadline=$((SECONDS + ${1:-0}))
  while is_running; do
    if [[ -n $1 ]] && ((SECONDS >= deadline)); then return 1; fi
    sleep 0.1
  done
  rm -f "$pid_file" "$drain_file"
}

stop() {
  echo "Stopping drillbit"
  kill "$pid"
  if ! await_end "${DRILL_STOP_TIMEOUT:-120}"; then
    echo "drillbit did not stop in time, so it is being killed" >&2
    kill -9 "$pid"
    await_end
  fi
}

pid=$(cat "$pid_file" 2>/dev/null) || true
case ${arguments[0]} in
  start) start ;;
  run)
    prepare
    echo $$ >"$pid_file"
    exec nice -n "${DRILL_NICENESS:-0}" "$DRILL_HOME/bin/auger" "${launch[@]}"
    ;;
  stop)
    is_running || fail "drillbit is not running."
    stop
    ;;
  graceful_stop)
    is_running || fail "drillbit is not running."
    echo "Stopping drillbit once its queries have finished"
    touch "$drain_file"
    await_end
    ;;
  restart)
    if is_running; then stop; fi
    start
    ;;
  status)
    if ! is_running; then
      echo "drillbit is not running."
      exit 1
    fi
    echo "drillbit is running."
    ;;
  debug) exec "$DRILL_HOME/bin/auger" --print "${launch[@]}" ;;
  *) usage ;;
esac
