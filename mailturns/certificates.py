"""How the certificates of mail servers are checked."""

import os
import ssl
from pathlib import Path

import truststore


def tls_context() -> ssl.SSLContext:
    """Return a context that trusts the system's root certificates. python.org's Mac build has none."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # A private authority. truststore reads this variable itself only where the system's library is OpenSSL.
    if (authority := Path(os.environ.get("SSL_CERT_FILE", ""))).is_file():
        context.load_verify_locations(authority)
    return context
