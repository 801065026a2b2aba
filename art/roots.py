"""Build firmware/assets/roots.pem from the installed certifi: `python -m art.roots`."""

import re
from pathlib import Path

import certifi

# The service is reported to be behind Cloudflare, whose certificates mostly lead to the first
# three. Its backup certificates come from SSL.com or Sectigo. TLS holds every root in RAM, so
# the list has only the ECC root of each of those two.
NAMES = (
    "GTS Root R4",
    "ISRG Root X1",
    "ISRG Root X2",
    "SSL.com TLS ECC Root CA 2022",
    "Sectigo Public Server Authentication Root E46",
)
TARGET = Path(__file__).parents[1] / "firmware" / "assets" / "roots.pem"

_ENTRY = re.compile(r'# Label: "(.+?)".*?(-----BEGIN .*?-----END CERTIFICATE-----)', re.DOTALL)


def build() -> str:
    """Each root under a line that names it, which mbedtls skips."""
    roots = dict(_ENTRY.findall(certifi.contents()))
    if missing := [name for name in NAMES if name not in roots]:
        raise SystemExit(f"certifi has no {' or '.join(missing)}: revise NAMES in art/roots.py")
    return "".join(f"{name}\n{roots[name]}\n" for name in NAMES)


if __name__ == "__main__":
    size = TARGET.write_bytes(build().encode("ascii"))
    print(f"{TARGET.name}: {len(NAMES)} roots, {size:,} bytes")
