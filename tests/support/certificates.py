"""A throwaway certificate authority."""

import trustme


def write_certificates(folder):
    """Write ca.crt, and tls.crt with tls.key for loopback, named as in a TLS Secret."""
    folder.mkdir(parents=True, exist_ok=True)
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1", "localhost")
    authority.cert_pem.write_to_path(folder / "ca.crt")
    issued.cert_chain_pems[0].write_to_path(folder / "tls.crt")
    issued.private_key_pem.write_to_path(folder / "tls.key")
    return folder
