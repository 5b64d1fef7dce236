import ssl
import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from console import Console
from fake_providers import FakeProviders
from fake_services import FakeServices
from fake_systemd import FakeSystemd
from fleet import Fleet
from program import Program

pytest_plugins = ["window_fixtures"]


@pytest.fixture(scope="session")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A certificate and its key for the default providers' names. The kiosk trusts it only when a test says so."""
    path = tmp_path_factory.mktemp("tls") / "server.pem"
    names = "DNS:site.api.espn.com,DNS:feeds.bbci.co.uk,DNS:www.theguardian.com"
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
        + ["-addext", f"subjectAltName={names}", "-keyout", path, "-out", path],
        check=True,
        capture_output=True,
    )
    return path


@pytest.fixture
def providers(certificate: Path) -> Iterator[FakeProviders]:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    with closing(FakeProviders(tls)) as providers:
        yield providers


@pytest.fixture
def isport(tmp_path: Path, providers: FakeProviders) -> Program:
    return Program(tmp_path, providers)


@pytest.fixture
def fleet(isport: Program) -> Iterator[Fleet]:
    with closing(Fleet(isport)) as fleet:
        yield fleet


@pytest.fixture
def services() -> Iterator[FakeServices]:
    with closing(FakeServices()) as services:
        yield services


@pytest.fixture
def systemd(tmp_path: Path) -> Iterator[FakeSystemd]:
    with closing(FakeSystemd(tmp_path / "notify")) as systemd:
        yield systemd


@pytest.fixture
def console(isport: Program, services: FakeServices) -> Iterator[Console]:
    with closing(Console(isport, services)) as console:
        yield console


@pytest.fixture
def browser() -> Iterator[object]:
    # Imported here, so that the other tests run where Selenium is not installed.
    from browser import Browser

    with closing(Browser()) as browser:
        yield browser
