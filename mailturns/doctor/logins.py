"""Tests the logins to the SMTP and IMAP servers, without sending anything."""

import smtplib
import ssl
from contextlib import suppress

from django.core.mail.backends.smtp import EmailBackend

from mailturns.certificates import tls_context
from mailturns.doctor.findings import Finding
from mailturns.outbox.failures import explain_failure
from mailturns.servers import smtp_options
from mailturns.setup import without_password
from mailturns.transports.mailbox.session import Declined, MailboxError, Untrusted, connected

WAY_OUT, WAY_IN = "way out", "way in"

FIX_LOGIN = "Check the address and the app password. Most services refuse the account’s usual password."
FIX_SERVER = "Check the server’s name, port and kind of security, and that this computer is online."
FIX_CERTIFICATE = (
    "Use the server name that is on the certificate. For a private authority, name its certificate in "
    "SSL_CERT_FILE."
)


def try_smtp(url: str) -> Finding:
    options = smtp_options(url)
    host, backend = options["host"], EmailBackend(**options)
    try:
        backend.ssl_context = tls_context()
        backend.open()
    except smtplib.SMTPAuthenticationError as refusal:
        detail, fix = f"{host} refused the login: {explain_failure(refusal).words}", FIX_LOGIN
    except ssl.SSLCertVerificationError as doubt:
        detail, fix = f"{host} has a certificate that is not trusted: {doubt.verify_message}", FIX_CERTIFICATE
    except UnicodeEncodeError:
        detail, fix = f"{host} can be given only plain ASCII as a user name and password.", FIX_LOGIN
    except (OSError, ValueError) as fault:
        detail, fix = f"{host} failed during the connection: {fault}", FIX_SERVER
    else:
        return Finding(WAY_OUT, f"{host} {'accepts the login' if options['password'] else 'answers'}.")
    finally:
        with suppress(OSError):
            backend.close()
    return Finding(WAY_OUT, without_password(" ".join(detail.split()), url), fix)


def try_imap(url: str) -> Finding:
    fix = FIX_LOGIN
    try:
        with connected(url) as session:
            fix = "Check that this folder is open to IMAP in the mailbox’s settings."
            folders = [session.open(name).name for name in session.folders()]
    except Declined as refusal:
        return Finding(WAY_IN, str(refusal), fix)
    except MailboxError as error:
        return Finding(WAY_IN, str(error), FIX_CERTIFICATE if isinstance(error, Untrusted) else FIX_SERVER)
    return Finding(WAY_IN, f"The mailbox accepts the login. Xboat looks in {', '.join(folders)}.")
