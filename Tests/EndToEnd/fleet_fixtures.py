"""Fixtures for the tests of a hub and its screens."""

import pytest
from fleet import Broker, Hub, Listener


class Fleet:
    """Starts brokers, hubs and listeners, and ends them all."""

    def __init__(self, isport):
        self.isport, self.started, self.broker = isport, [], None

    def keep(self, part):
        self.started.append(part)
        return part

    def open(self, guarded=False):
        self.broker = self.keep(Broker(self.isport.home / "broker", guarded))
        return self.broker

    def hub(self, *arguments, environment=None):
        return self.keep(Hub(self.isport, self.broker or self.open(), *arguments, environment=environment))

    def listen(self, under, user="hub"):
        return self.keep(Listener(self.broker, under, user))

    def screen(self, *settings):
        """A screen's arguments. It has no key, and its clock is not on the day of the hub's."""
        return self.isport.options("console.listen=off", *self.broker.settings("screen"), *settings)


@pytest.fixture
def fleet(isport):
    fleet = Fleet(isport)
    yield fleet
    for part in fleet.started:
        part.process.kill()
        part.process.wait()
