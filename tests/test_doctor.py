import socket
import ssl

import pytest
from click.testing import CliRunner

from art import roots as roots_recipe
from punto.cli import main
from punto.doctor import roots
from sim.card_server import FAULTS, CardServer, api
from sim.card_server.tls import Certificates

DIAGNOSES = {
    "error-500": "status 500",
    "error-500-once": "status 500",
    "error-403": "status 403",
    "error-429": "status 429",
    "error-502": "status 502",
    "error-522": "status 522",
    "html-404": "status 404",
    "portal": "Wi-Fi login page",
    "refused": "closed with no reply",
    "silent": "no whole reply within 1 s",
    "closed": "closed with no reply",
    "cut-early": "not valid JSON",
    "slow": "no whole reply within 1 s",
    "slow-link": "no whole reply within 1 s",
    "late": "no whole reply within 1 s",
    "drip": "no whole reply within 1 s",
    "cut-short": "cut short",
    "lost": "closed with no reply",
    "huge": "over the limit of 168,448 bytes",
    "broken-json": "not valid JSON",
    "missing-fields": "the deck_id is None",
    "redirect": "a redirect to '/moved",
    "redirect-absolute": "a redirect to 'http",
    "redirect-loop": "a redirect",
    "redirect-silent": "a redirect",
    "expired-at-draw": "Deck ID does not exist",
    "no-success": "success is not true",
    "too-few": "415 cards",
    "too-many": "417 cards",
    "unknown-card": "'ZZ' is not a card",
    "impossible-card": "comes 9 times",
    "drawn-down": "Not enough cards",
    "bad-id": "\\r\\n', not 12 characters",
    "tls-unknown-root": "none of the roots",
    "tls-wrong-name": "mismatch",
    "tls-expired": "has expired",
}


@pytest.fixture
def server():
    with CardServer(seed=1) as server:
        yield server


@pytest.fixture(scope="module")
def secure():
    with CardServer(seed=1, tls=True) as server:
        yield server


def doctor(url, *arguments):
    return CliRunner().invoke(main, ["doctor", "--api", url, *map(str, arguments)])


def failure(result):
    assert result.exit_code == 1
    [line] = [line for line in result.output.splitlines() if line.startswith("FAIL")]
    return line


@pytest.mark.parametrize("fault", [None, *sorted(FAULTS.keys() - DIAGNOSES.keys())])
def test_a_sound_service_passes(server, fault):
    server.faults = {fault} - {None}
    result = doctor(server.url.upper() + "/")
    assert result.exit_code == 0
    assert result.output.count("416 cards, 8 of each") == 2
    assert "roots were not tried" in result.output
    assert server.requests[0] == "/api/deck/new/shuffle/?deck_count=8"


@pytest.mark.parametrize("fault", DIAGNOSES)
def test_each_fault_is_named(tmp_path, fault):
    tls = fault.startswith("tls-")
    with CardServer(seed=1, tls=tls) as server:
        (tmp_path / "root.pem").write_bytes(server.root_pem or roots.SHIPPED.read_bytes())
        server.faults.add(fault)
        timeout = 1 if "within" in DIAGNOSES[fault] else 20
        result = doctor(server.url, "--roots", tmp_path / "root.pem", "--timeout", timeout)
    assert DIAGNOSES[fault] in failure(result)


def test_a_service_that_is_not_running():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "refused" in failure(doctor(f"http://127.0.0.1:{deaf.getsockname()[1]}"))


def test_a_name_that_cannot_be_looked_up(server, monkeypatch):
    def no_such_name(*_):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    assert "could not be looked up" in failure(doctor(server.url))


def test_a_service_that_words_its_404_otherwise(server, monkeypatch):
    monkeypatch.setattr(api, "NO_SUCH_DECK", {"success": False, "error": "Gone"})
    assert "never replace its deck" in failure(doctor(server.url))


def test_a_service_that_deals_the_same_shoe_again(server):
    def always_sorted(cards):
        server.stack = always_sorted
        return sorted(cards)

    server.stack = always_sorted
    assert "same order" in failure(doctor(server.url))


def test_a_service_with_only_tls_1_3(secure, monkeypatch):
    context = Certificates().context(frozenset())
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    monkeypatch.setattr(Certificates, "context", lambda *_: context)
    assert "TLS 1.2" in failure(doctor(secure.url))


def test_the_checks_go_on_when_the_shipped_roots_do_not_verify(secure):
    result = doctor(secure.url)
    assert "none of the roots" in failure(result)
    assert "ok    Second shoe" in result.output


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda pem: pem.encode("utf-8-sig"),
        lambda pem: pem.replace("\n", "\r\n").encode("utf-16"),
        lambda pem: pem.replace("\n", " \n\n").encode(),
        lambda pem: roots.SHIPPED.read_bytes() + f"Főtanúsítvány\n{pem}".encode(),
        ssl.PEM_cert_to_DER_cert,
    ],
)
def test_roots_verify_however_they_were_saved(secure, tmp_path, save):
    (tmp_path / "root.pem").write_bytes(save(secure.root_pem.decode()))
    result = doctor(secure.url, "--roots", tmp_path / "root.pem")
    assert result.exit_code == 0
    assert "verified by the roots" in result.output


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "no BEGIN CERTIFICATE"),
        (b"<html>", "no BEGIN CERTIFICATE"),
        (roots.SHIPPED.read_bytes()[:-200], "damaged"),
        (b"x" * 1_000_001, "too large"),
    ],
    ids=["empty", "page", "cut", "large"],
)
def test_a_bad_roots_file_is_explained_before_any_request(server, tmp_path, content, complaint):
    (tmp_path / "root.pem").write_bytes(content)
    result = doctor(server.url, "--roots", tmp_path / "root.pem")
    assert (result.exit_code, server.requests) == (1, [])
    assert complaint in result.output


@pytest.mark.parametrize(
    "form", ["", "{}", "ftp://{}", "http://", "http://{}?a", "http://me:pw@{}", "http://{}x"]
)
def test_a_bad_address_is_a_wrong_call(server, form):
    result = doctor(form.format(f"127.0.0.1:{server.port}"))
    assert (result.exit_code, server.requests) == (2, [])
    assert "not the address of a service" in result.output


def test_the_shipped_roots_are_the_few_that_the_recipe_names():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(roots.SHIPPED)
    names = [root["subject"][-1][0][1] for root in context.get_ca_certs()]
    assert sorted(names) == sorted(roots_recipe.NAMES)
    # Python's heap holds one root at a time, as text, and TLS holds them all, decoded.
    assert max(map(len, roots.SHIPPED.read_text().split("-----END"))) < 2048
    assert sum(map(len, context.get_ca_certs(binary_form=True))) < 4096
