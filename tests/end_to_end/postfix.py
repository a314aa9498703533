"""A real Postfix on loopback, in a temporary folder, that delivers nowhere else.

Postfix will not run a pipe as root, and no other user may be able to reach this Python or this checkout.
So its pipe runs a few lines of Perl, which hand their arguments and input over a socket to the test. The
test runs the real `xboat` with them, and its output and exit status go back to Postfix.
"""

import json
import os
import shutil
import smtplib
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingUnixStreamServer
from threading import Thread

import pytest

from tests.letters import parse
from tests.servers import free_port, listens, wait_for

PIPE = """\
use IO::Socket::UNIX;
my $test = IO::Socket::UNIX->new(Peer => shift) or exit 75;
local $/;
print $test join("\\0", @ARGV), "\\n", <STDIN>;
$test->shutdown(1);
my ($status, $output) = split /\\n/, <$test>, 2;
print $output;
exit $status;
"""

# The lines that name xboat or game are those of docs/operators/domain.md.
MAIN = """\
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/log
maillog_file_prefixes = {folder}
myhostname = mail.game.example
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.0/8
mydestination =
alias_maps =
smtpd_peername_lookup = no
smtp_dns_support_level = disabled
default_transport = error:this server delivers nowhere else
relay_transport = error:this server delivers nowhere else
virtual_mailbox_domains = example.org
virtual_mailbox_base = {folder}/boxes
virtual_mailbox_maps = inline:{{ana@example.org=ana/, referee@example.org=referee/}}
virtual_uid_maps = static:65534
virtual_gid_maps = static:65534
smtpd_reject_unlisted_recipient = no

recipient_delimiter = +
relay_domains = game.example
relay_recipient_maps = inline:{{game@game.example=yes}}
transport_maps = inline:{{game@game.example={transport}}}
xboat_destination_recipient_limit = 1
message_size_limit = 26214400
"""

MASTER = """\
127.0.0.1:{port} inet n - n - - smtpd
pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n 1000? 0 flush
proxymap unix - - n - - proxymap
showq unix n - n - - showq
error unix - - n - - error
retry unix - - n - - error
smtp unix - - n - - smtp
scache unix - - n - 1 scache
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
xboat unix - n n - - pipe
  flags=R user=nobody null_sender= argv={perl} {folder}/pipe.pl {folder}/pipe.sock
  mail deliver --to ${{original_recipient}}
"""


class Postfix:
    def __init__(self, folder):
        self.folder, self.port, self.statuses = folder, free_port(), []

    def run(self, program, *arguments):
        command = [f"/usr/sbin/{program}", "-c", self.folder / "etc", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def send(self, message, to=None):
        with smtplib.SMTP("127.0.0.1", self.port, local_hostname="client.example") as client:
            client.sendmail(message["From"], [to or message["To"]], message.as_bytes())

    def wait_for_deferral(self):
        """Return the reason that Postfix gives."""

        def deferred():
            queue = map(json.loads, self.run("postqueue", "-j").splitlines())
            return [mail for mail in queue if mail["queue_name"] == "deferred"]

        return wait_for(deferred, "a deferral")[0]["recipients"][0]["delay_reason"]

    def wait_for(self, user, kind):
        def mails():
            box = [parse(file.read_bytes()) for file in (self.folder / "boxes" / user).glob("new/*")]
            return [mail for mail in box if mail["X-Xboat-Mail"] == kind]

        return wait_for(mails, f"{kind} to {user}")[0]


@contextmanager
def running_postfix(site, transport):
    """The site's way out, which passes the game's mail on by `transport`."""
    if not (Path("/usr/sbin/postfix").exists() and shutil.which("perl")):
        pytest.skip("Postfix or Perl is not installed")
    if os.geteuid() != 0:
        pytest.skip("Only root can start Postfix")

    class Pipe(StreamRequestHandler):
        def handle(self):
            arguments = self.rfile.readline().decode().rstrip("\n").split("\0")
            command = [site.programs / "xboat", *arguments]
            done = subprocess.run(command, env=site.env, input=self.rfile.read(), capture_output=True)
            postfix.statuses.append(done.returncode)
            self.wfile.write(f"{done.returncode}\n".encode() + done.stderr)

    with tempfile.TemporaryDirectory(prefix="xboat-postfix-", dir="/tmp") as name:
        folder = Path(name)
        postfix = Postfix(folder)
        _lay_out(folder, postfix.port, transport)
        site.env |= {"XBOAT_ADDRESS": "game@game.example", "EMAIL_URL": f"smtp://127.0.0.1:{postfix.port}"}
        with ThreadingUnixStreamServer(f"{folder}/pipe.sock", Pipe) as pipe:
            shutil.chown(folder / "pipe.sock", "nobody")
            Thread(target=pipe.serve_forever, args=[0.05], daemon=True).start()
            postfix.run("postfix", "start")
            try:
                wait_for(lambda: listens(postfix.port), "Postfix")
                yield postfix
            finally:
                postfix.run("postfix", "stop")
                pipe.shutdown()
                print((folder / "log").read_text())


def _lay_out(folder, port, transport):
    folder.chmod(0o755)
    for name, owner in {"etc": "root", "queue": "root", "data": "postfix", "boxes": "nobody"}.items():
        (folder / name).mkdir()
        (folder / name).chmod(0o755)
        shutil.chown(folder / name, owner)
    values = {"folder": folder, "port": port, "transport": transport, "perl": shutil.which("perl")}
    files = {"etc/main.cf": MAIN.format(**values), "etc/master.cf": MASTER.format(**values), "pipe.pl": PIPE}
    for name, text in files.items():
        (folder / name).write_text(text)
        (folder / name).chmod(0o644)
        # Postfix waits until a configuration file is some seconds old.
        os.utime(folder / name, (0, 0))
