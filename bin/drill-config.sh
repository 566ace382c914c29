# shellcheck shell=bash
# The scripts source this. It finds the site directory, reads its drill-env.sh, and leaves every argument but
# --site and --config in the array "arguments".

DRILL_HOME=${BASH_SOURCE[0]%/*/*}
arguments=()
while (($#)); do
  case $1 in
    --site | --config)
      if [[ -z ${2:-} ]]; then
        echo "${0##*/}: $1 needs a directory" >&2
        exit 1
      fi
      DRILL_CONF_DIR=$2
      shift
      ;;
    *) arguments+=("$1") ;;
  esac
  shift
done

if [[ -z ${DRILL_CONF_DIR:-} ]]; then
  DRILL_CONF_DIR=$DRILL_HOME/conf
  if [[ -d /etc/drill/conf ]]; then DRILL_CONF_DIR=/etc/drill/conf; fi
elif [[ -d $DRILL_CONF_DIR ]]; then
  DRILL_CONF_DIR=$(readlink -f "$DRILL_CONF_DIR")
else
  echo "${0##*/}: the site directory $DRILL_CONF_DIR does not exist" >&2
  exit 1
fi
export DRILL_HOME DRILL_CONF_DIR

if [[ -f $DRILL_CONF_DIR/drill-env.sh ]]; then
  # Its variables reach bin/auger whether it exports them or not, and a test that fails in it is no error.
  set -a +e
  # shellcheck disable=SC1091
  . "$DRILL_CONF_DIR/drill-env.sh"
  set +a -e
fi
