# shellcheck shell=bash
# Every script reads this file. Written as below, a variable that is already set wins; docs/cluster.md lists more.

# export JAVA_HOME=${JAVA_HOME:-/usr/lib/jvm/java-17}
# export HADOOP_CONF_DIR=${HADOOP_CONF_DIR:-/etc/hadoop/conf}

# Queries work in the heap, so this is the one size to set.
# export DRILL_HEAP=${DRILL_HEAP:-4G}

# The name by which others reach this host. For local reads, it is the name that HDFS has for the host.
# export DRILL_HOST_NAME=${DRILL_HOST_NAME:-$(hostname -f)}

# export DRILL_LOG_DIR=${DRILL_LOG_DIR:-/var/log/drill}
# export DRILL_PID_DIR=${DRILL_PID_DIR:-/var/run/drill}

# JVM options for every process, and for Drillbits alone.
# export DRILL_JAVA_OPTS="$DRILL_JAVA_OPTS -Duser.timezone=UTC"
# export DRILLBIT_JAVA_OPTS="$DRILLBIT_JAVA_OPTS -Dlog.level=DEBUG"
