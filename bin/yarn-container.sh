#!/usr/bin/env bash
# What YARN runs in a container: yarn-container.sh --site DIR master|drillbit [JVM OPTION...]
set -eo pipefail

export DRILL_HOST_NAME=${NM_HOST:?this script runs in a YARN container}
script=$(readlink -f "${BASH_SOURCE[0]}")

# A container has no home in which to keep a class archive.
export XDG_CACHE_HOME=/dev/null
options=("${@:4}" "-Djava.io.tmpdir=$PWD/tmp" "-Ddrill.exec.rpc.bit.advertised.host=$NM_HOST" -Ddrill.exec.port_hunt=true)

if [[ $3 == drillbit ]]; then
  # YARN gives a container a directory on each of its disks, and deletes them when it ends.
  exec "${script%/*}/drillbit.sh" "$1" "$2" run "${options[@]}" -Ddrill.exec.http.porthunt=true "-Dauger.drillbit-id=$CONTAINER_ID" \
    "-Ddrill.exec.spill.directories=${LOCAL_DIRS//,//$CONTAINER_ID,}/$CONTAINER_ID"
fi

# shellcheck source=bin/drill-config.sh
. "${script%/*}/drill-config.sh"
logging=drillbit-logback.xml
if [[ -f $DRILL_CONF_DIR/drill-am-log.xml ]]; then logging=$DRILL_CONF_DIR/drill-am-log.xml; fi
exec "$DRILL_HOME/bin/auger" --daemon -XX:TieredStopAtLevel=1 "${options[@]}" "-Dlogback.configurationFile=$logging" \
  "-Dlog.path=$AUGER_CONTAINER_LOG_DIR/master.log" io.auger.yarn.master.MasterMain
