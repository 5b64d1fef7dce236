"""A kiosk running in a real X window, observed through its `--trace` and driven by keys, mouse and touch."""

import contextlib
import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from processes import Argument, Process
from program import Program
from waiting import wait_until

Point = tuple[int, int]


@contextlib.contextmanager
def x_server(*program: str, folder: Path | None = None) -> Iterator[str]:
    """Yields the display's name once it accepts connections."""
    command = [*program, "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, f"{program[0]} did not start"
            yield f":{number}"
        finally:
            server.terminate()


class Scene:
    """One line of the trace: what could be seen and touched at one moment."""

    def __init__(self, line: str) -> None:
        report = json.loads(line)
        self.screen: str = report["screen"]
        self.size: list[int] = report["size"]
        self.focus: str | None = report.get("focus")
        self.texts: list[str] = [text["text"] for text in report["texts"]]
        self.text = " ".join(self.texts)
        # The centre of each target, by its id.
        self.targets: dict[str, Point] = {}
        for target in report["targets"]:
            x, y, width, height = target["frame"]
            self.targets.setdefault(target["id"], (x + width // 2, y + height // 2))

    def shows(self, *phrases: str) -> bool:
        """Whether it has every phrase as whole words, so that "2 – 1" is not found in "2 – 10"."""
        return all(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", self.text) for phrase in phrases)

    def __repr__(self) -> str:
        return f"<{self.screen}: {self.text}>"


class KioskWindow(Process):
    """A wait looks at every scene drawn since the last action, so it cannot miss one that was shown only briefly.

    Keys, clicks and taps count as actions by themselves. Call `ignore_earlier_scenes` before any other action, or an
    older scene could satisfy the wait:

        window.ignore_earlier_scenes()
        hub.kill()
        window.wait_for_text("The hub is not sending")

    Each wait starts from the scene that satisfied the one before, so consecutive waits also check the order.
    """

    def __init__(self, isport: Program, display: str, touch_library: Path, arguments: Sequence[Argument]) -> None:
        self._scenes: list[Scene] = []
        self._first_eligible = 0
        self._environment = isport.environment | {"DISPLAY": display}
        pipe = isport.home / f"touches-{time.monotonic_ns()}"
        os.mkfifo(pipe)
        # Opened for reading too, since a write-only open would block for good if the kiosk had crashed.
        self._touch_pipe = pipe.open("r+b", buffering=0)
        preloads = f"{touch_library} {isport.environment.get('LD_PRELOAD', '')}"
        # The trace goes to a pipe and not a file, so that it still works when a test fills the disk.
        super().__init__(
            [*isport.launcher, isport.binary, "--trace", "/dev/stdout", *arguments],
            self._environment | {"LD_PRELOAD": preloads, "FINGER_PIPE": str(pipe)},
        )

    def close(self) -> None:
        super().close()
        self._touch_pipe.close()

    # Scenes

    def scenes(self) -> list[Scene]:
        self._scenes += [Scene(line) for line in self.stdout.take_lines()]
        return list(self._scenes)

    def take_scenes(self) -> list[Scene]:
        """Returns the scenes so far and keeps only the latest, for a run that draws too many to hold."""
        scenes = self.scenes()
        self._scenes = scenes[-1:]
        self._first_eligible = 0
        return scenes

    def latest_scene(self) -> Scene:
        return self.scenes()[-1]

    def scenes_containing(self, text: str) -> list[Scene]:
        """Searches all scenes since the start. For checking that something was never shown."""
        scenes = self.scenes()
        assert scenes, "nothing has been drawn"
        return [scene for scene in scenes if text in scene.text]

    def ignore_earlier_scenes(self) -> None:
        self._first_eligible = len(self.scenes())

    def wait_for_scene(self, condition: Callable[[Scene], object], description: str = "the expected scene") -> Scene:
        def find() -> Scene | None:
            self.assert_running()
            for scene in self.scenes()[self._first_eligible :]:
                if condition(scene):
                    return scene
                self._first_eligible += 1
            return None

        return wait_until(find, lambda: self._explain_missing(description))

    def wait_for_first_scene(self) -> Scene:
        return self.wait_for_scene(lambda scene: True, "any scene")

    def wait_for_text(self, *phrases: str) -> Scene:
        """Waits for one scene that shows all the phrases."""
        return self.wait_for_scene(lambda scene: scene.shows(*phrases), repr(phrases))

    def wait_for_text_to_go(self, text: str) -> Scene:
        return self.wait_for_scene(lambda scene: scene.text and text not in scene.text, f"a scene without {text!r}")

    def wait_for_screen(self, screen: str) -> Scene:
        return self.wait_for_scene(lambda scene: scene.screen == screen, f"the {screen} screen")

    def wait_for_target(self, target: str) -> Point:
        """Returns its centre. Only the latest scene counts, because that is the one that input lands on."""

        def find() -> Point | None:
            self.assert_running()
            scenes = self.scenes()[self._first_eligible :]
            return scenes[-1].targets.get(target) if scenes else None

        return wait_until(find, lambda: self._explain_missing(f"the target {target}"))

    def _explain_missing(self, description: str) -> str:
        return f"waited for {description}; the last scenes were {self.scenes()[-3:]}; the log is:\n{self.log()}"

    # Input

    def xdotool(self, *words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._environment, text=True)

    def press_keys(self, keys: str) -> None:
        """`keys` are X key names, separated by spaces."""
        self.ignore_earlier_scenes()
        self.xdotool("key", *keys.split())

    def quit(self) -> None:
        self.press_keys("ctrl+q")
        self.wait_for_clean_exit()

    def click_at(self, x: int, y: int) -> None:
        self.ignore_earlier_scenes()
        self.xdotool("mousemove", x, y, "click", 1)

    def click(self, target: str, drag_x: int = 0) -> None:
        x, y = self.wait_for_target(target)
        self.ignore_earlier_scenes()
        self.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + drag_x, y, "mouseup", 1)

    def tap_at(self, x: int, y: int, drag_x: int = 0) -> None:
        width, height = self.latest_scene().size
        start = f"{x / width} {y / height}"
        end = f"{(x + drag_x) / width} {y / height}"
        move = f"move {end}\n" if drag_x else ""
        self.ignore_earlier_scenes()
        self._touch_pipe.write(f"down {start}\n{move}up {end}\n".encode())

    def wait_until_taps_are_taken(self) -> None:
        """A target that an update has moved refuses taps for 0.8 s, and no scene shows when that time is up."""
        time.sleep(1)

    def tap(self, target: str, drag_x: int = 0) -> None:
        x, y = self.wait_for_target(target)
        self.tap_at(x, y, drag_x)
