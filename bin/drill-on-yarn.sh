#!/usr/bin/env bash
# Runs a cluster of Drillbits on YARN. "drill-on-yarn.sh help" lists the commands.
set -eo pipefail

script=$(readlink -f "${BASH_SOURCE[0]}")
# shellcheck source=bin/drill-config.sh
. "${script%/*}/drill-config.sh"

export HADOOP_CONF_DIR=${HADOOP_CONF_DIR:-${HADOOP_HOME:+$HADOOP_HOME/etc/hadoop}}
if [[ ! -d $HADOOP_CONF_DIR && ${arguments[0]:-help} != help ]]; then
  echo "Set HADOOP_CONF_DIR to the directory with core-site.xml and yarn-site.xml, or set HADOOP_HOME." >&2
  exit 1
fi

logging=io/auger/yarn/client/logback.xml
if [[ -f $DRILL_CONF_DIR/yarn-client-log.xml ]]; then logging=$DRILL_CONF_DIR/yarn-client-log.xml; fi
launch=(--daemon -XX:TieredStopAtLevel=1 "-Dlogback.configurationFile=$logging" io.auger.yarn.client.Client)
export DRILL_HEAP=${DRILL_CLIENT_HEAP:-512M} DRILL_JAVA_OPTS="$DRILL_JAVA_OPTS $DRILL_CLIENT_VM_OPTS"
if [[ ${arguments[0]} == debug ]]; then exec "$DRILL_HOME/bin/auger" --print "${launch[@]}"; fi
exec "$DRILL_HOME/bin/auger" "${launch[@]}" "${arguments[@]}"
