#!/bin/sh
# /usr/local/bin/xboat: runs a command with the service's settings, as in `sudo -u xboat xboat signin`.
set -ae
. /etc/xboat.env
exec /opt/xboat/bin/xboat "$@"
