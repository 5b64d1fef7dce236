"""A router that forgets a connection without telling either end."""

from contextlib import closing

from http2_server import HTTP2Server
from processes import Process
from program import set_options
from waiting import wait_until


def test_after_an_http2_connection_is_dropped_the_next_poll_gets_through(isport, providers, tmp_path_factory):
    with closing(HTTP2Server(tmp_path_factory.mktemp("h2"), providers.url)) as server:
        settings = set_options(f"apifootball.url={server.url}", "scores.refresh=1", "network.timeout=3")
        environment = isport.environment | {"SDL_VIDEODRIVER": "dummy", "SSL_CERT_FILE": str(server.certificate)}
        with closing(Process([isport.binary, *isport.apifootball, *settings], environment)) as kiosk:
            wait_until(lambda: len(server.requests_for("get_events")) >= 4, kiosk.log)
            assert {protocol for _, protocol in server.requests_for("get_events")} == {"HTTP/2.0"}
            server.drop_open_connections()
            kiosk.wait_for_log("matches: apifootball is answering again")
            assert "no answer came in time" in kiosk.log()
