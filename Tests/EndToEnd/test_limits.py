"""Pages, forms and backups far larger than usual, and the memory that they take."""

import os
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import huge_pages
import pytest
from console import ConsoleClient
from fake_providers import replying


def run_measured(isport, *arguments):
    """Returns a command's exit status, its output and its peak memory in MiB."""
    command = ["/usr/bin/time", "--format", "%M", isport.binary, *arguments]
    result = subprocess.run(command, env=isport.environment, cwd=isport.home, capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr, int(result.stderr.split()[-1]) / 1024


@pytest.mark.parametrize(
    ("page", "status", "words"),
    [
        (huge_pages.live_blog, 0, "As it happened"),
        (huge_pages.unclosed_paragraphs, 1, "too large"),
        (huge_pages.many_attributes, 1, "too large"),
    ],
)
def test_a_huge_page_is_read_or_refused_in_under_200_mib(isport, providers, page, status, words):
    providers.override = replying(200, page())
    actual, output, peak = run_measured(isport, "article", f"{providers.url}/page")
    assert actual == status
    assert words in output
    assert peak < 200


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_150_forms_that_never_end_stay_under_110_mib_and_others_are_served(console, is_signed_in):
    ada = console.start_with_club()
    sender, path = (ada, "/activities/new") if is_signed_in else (ConsoleClient(console.url), "/sign-in")
    with ExitStack() as connections:
        for _ in range(150):
            connections.enter_context(sender.send_most_of_a_form(path))
        ConsoleClient(console.url).sign_in("ada").add_activity("Lake day")
        assert console.process.peak_memory_mib() < 110


def test_before_sign_in_a_form_is_limited_to_16_kb(console):
    console.start_with_club()
    visitor = ConsoleClient(console.url)
    visitor.get("/sign-in")
    visitor.post("/sign-in", status=422, username="ada", password="x" * 16_000)
    visitor.post("/sign-in", status=413, username="ada", password="x" * 17_000)


def test_a_backup_of_a_95_mb_club_is_made_sent_and_restored_in_little_memory(console, isport):
    ada = console.start_with_club()
    for number in range(95):
        ada.add_activity(f"Trip {number}")
    with closing(sqlite3.connect(isport.data / "club.sqlite")) as club, club:
        club.execute("INSERT INTO picture SELECT id, id, randomblob(1000000) FROM activity")
    before = console.process.peak_memory_mib()
    backup = ada.get("/backup").content
    assert len(backup) > 95e6
    assert console.process.peak_memory_mib() < before + 20
    assert os.listdir(isport.data / "backups") == []

    (isport.home / "downloaded").write_bytes(backup)
    for arguments in (["backup", "made"], ["restore", "downloaded"]):
        status, output, peak = run_measured(isport, *arguments)
        assert status == 0, output
        assert peak < 60
