"""Just enough MQTT to simulate hundreds of kiosks from one thread, and to count the traffic of a real one."""

import contextlib
import json
import select
import socket
import ssl
import threading
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fleet import PASSWORDS, Broker

CONNECT = 0x10
PUBLISH = 0x30
SUBSCRIBE = 0x82
RETAIN = 0x01
DATA_KINDS = ("matches", "odds", "predictions", "leagues", "news", "fixtures", "table", "teams", "club")
DATA_KINDS += ("promotions", "guide")
KIOSK_FILTERS = ["status", "hub", "venue", "watch", "matches/#", "odds/#", *(f"data/{kind}/#" for kind in DATA_KINDS)]


class Packet(NamedTuple):
    size: int
    # Only a PUBLISH has these.
    topic: str | None = None
    payload: bytes = b""


class Delivery(NamedTuple):
    client: int
    packet: Packet
    time: float


def encode_string(text: str) -> bytes:
    data = text.encode()
    return len(data).to_bytes(2, "big") + data


def encode_packet(first_byte: int, body: bytes) -> bytes:
    """The length goes in seven bits a byte, lowest first, with the top bit set on all but the last byte."""
    header = [first_byte]
    length = len(body)
    while length > 0x7F:
        header.append(length & 0x7F | 0x80)
        length >>= 7
    header.append(length)
    return bytes(header) + body


def first_packet_bounds(buffer: bytearray) -> tuple[int, int] | None:
    """Where the first packet's body starts and ends, or None if the packet is not all there yet."""
    length = 0
    for place, byte in enumerate(buffer[1:5]):
        length |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            start = place + 2
            return (start, start + length) if start + length <= len(buffer) else None
    return None


def take_packets(buffer: bytearray) -> Iterator[Packet]:
    """Removes each complete packet from the buffer."""
    while bounds := first_packet_bounds(buffer):
        start, end = bounds
        is_publish = buffer[0] & 0xF0 == PUBLISH
        body = bytes(buffer[start:end])
        del buffer[:end]
        if is_publish:
            topic_end = 2 + int.from_bytes(body[:2], "big")
            yield Packet(end, body[2:topic_end].decode(), body[topic_end:])
        else:
            yield Packet(end)


def opening_packets(number: int) -> bytes:
    """Signs in, subscribes to what a kiosk does, and publishes a kiosk's presence message."""
    # MQTT 3.1.1; a user name, a password and a clean session; the longest keep-alive.
    connect = encode_string("MQTT") + b"\x04\xc2\xff\xff"
    connect += encode_string(f"simulated-{number}") + encode_string("screen") + encode_string(PASSWORDS["screen"])
    # Packet id 1, and each filter at QoS 0.
    filters = [*KIOSK_FILTERS, f"commands/screen/{number}"]
    subscribe = b"\0\1" + b"".join(encode_string(f"isport/{name}") + b"\0" for name in filters)
    return encode_packet(CONNECT, connect) + encode_packet(SUBSCRIBE, subscribe) + presence_packet(number)


def presence_packet(number: int, last_command: str | None = None) -> bytes:
    flags = dict.fromkeys(("isInUse", "isWaiting", "isChangeLost"), False)
    report = flags | {"teams": [], "problems": [], "values": {}, "ownSettings": [], "lastCommand": last_command}
    presence = {"version": 1, "name": f"Screen {number}", "software": "0", "online": True, "report": report}
    return encode_packet(PUBLISH | RETAIN, encode_string(f"isport/screens/screen/{number}") + json.dumps(presence).encode())


class SimulatedKiosks:
    """`count` connections over TLS that subscribe as a kiosk does."""

    def __init__(self, broker: Broker, count: int) -> None:
        self._poller = select.epoll()
        self._connections: dict[int, ssl.SSLSocket] = {}
        self._buffers: dict[int, bytearray] = {}
        tls = ssl.create_default_context(cafile=broker.certificate)
        for number in range(count):
            plain = socket.create_connection(("127.0.0.1", broker.port))
            connection = tls.wrap_socket(plain, server_hostname="localhost")
            connection.sendall(opening_packets(number))
            connection.setblocking(False)
            self._connections[connection.fileno()] = connection
            self._buffers[connection.fileno()] = bytearray()
            self._poller.register(connection, select.EPOLLIN)

    def receive(self) -> Iterator[Delivery]:
        """Waits up to a millisecond."""
        for client, _ in self._poller.poll(0.001):
            buffer = self._buffers[client]
            with contextlib.suppress(ssl.SSLWantReadError):
                while True:
                    received = self._connections[client].recv(1 << 16)
                    assert received, "the broker closed a simulated kiosk's connection"
                    buffer += received
            now = time.monotonic()
            for packet in take_packets(buffer):
                yield Delivery(client, packet, now)

    def confirm(self, delivery: Delivery) -> None:
        """Answers a message of commands as a kiosk does."""
        number = int((delivery.packet.topic or "").split("/")[-1])
        last_command = json.loads(delivery.packet.payload)["commands"][-1]["id"]
        self._connections[delivery.client].sendall(presence_packet(number, last_command))

    def receive_for(self, seconds: float) -> None:
        """Discards what arrives, but fails unless every client got some scores."""
        without_scores = set(self._connections)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for delivery in self.receive():
                if (delivery.packet.topic or "").startswith("isport/matches/"):
                    without_scores.discard(delivery.client)
        assert not without_scores, f"{len(without_scores)} simulated kiosks got no scores"

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()


def traffic_category(topic: str | None) -> str:
    """Such as "pictures" or "data/news"."""
    if topic is None:
        return "acknowledgements"
    levels = topic.split("/")
    return f"data/{levels[2]}" if levels[1] == "data" else levels[1]


class TrafficCounter:
    """A proxy between one kiosk and its broker that adds up the traffic by category."""

    def __init__(self, broker: Broker) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"mqtt://127.0.0.1:{self._listener.getsockname()[1]}"
        self.bytes: Counter[str] = Counter()
        self.messages: Counter[str] = Counter()
        self._thread = threading.Thread(target=self._relay, args=(broker.port,), daemon=True)
        self._thread.start()

    def is_relaying(self) -> bool:
        """It relays a single connection, so it counts nothing after that has closed."""
        return self._thread.is_alive()

    def _relay(self, port: int) -> None:
        kiosk, _ = self._listener.accept()
        from_broker = bytearray()
        with kiosk, socket.create_connection(("127.0.0.1", port)) as broker, contextlib.suppress(OSError):
            for connection in (kiosk, broker):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                readable, _, _ = select.select([kiosk, broker], [], [])
                received = readable[0].recv(1 << 16)
                if not received:
                    return
                if readable[0] is kiosk:
                    broker.sendall(received)
                    self.bytes["sent by the kiosk"] += len(received)
                    continue
                kiosk.sendall(received)
                from_broker += received
                for packet in take_packets(from_broker):
                    category = traffic_category(packet.topic)
                    self.bytes[category] += packet.size
                    self.messages[category] += 1
