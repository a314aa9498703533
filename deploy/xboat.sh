#!/bin/sh
# /usr/local/bin/xboat: runs a command with the service's settings, as in `sudo -u xboat xboat signin`.
set -ae
umask 077
. /etc/xboat.env
exec /opt/xboat/bin/xboat "$@"
