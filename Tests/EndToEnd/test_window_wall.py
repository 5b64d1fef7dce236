"""The wall's face in a real window."""

from program import set_options
from waiting import wait_until


def test_the_first_touch_brings_the_controls_and_does_nothing_else(open_window, isport):
    window = open_window(*isport.apifootball, *set_options("display.mode=auto", "display.seconds=1h"))
    assert window.wait_for_text("LIVE SCORES", "Mill & Forge").targets == {}
    window.tap_at(window.latest_scene().size[0] // 2, 300)
    window.wait_for_target("tab:news")
    window.tap("tab:news")
    window.wait_for_screen("news")
    assert {scene.screen for scene in window.scenes()} == {"live", "news"}


def test_a_goal_moves_and_then_the_picture_costs_no_frames(open_window, isport, providers):
    frame_log = isport.home / "frames"

    def frames():
        return frame_log.read_text().count("frame")

    def is_still_for_two_polls():
        before = frames()
        providers.wait_for_score_polls(2)
        return frames() == before

    isport.environment["FRAME_LOG"] = str(frame_log)
    options = set_options("display.mode=tv", "scores.refresh=1", "display.seconds=1h")
    window = open_window(*isport.apifootball, "--screen", "live", *options)
    window.wait_for_text("Mill & Forge")
    wait_until(is_still_for_two_polls)

    frames_before, scenes_before = frames(), len(window.scenes())
    providers.apifootball_match("31")["match_hometeam_score"] = "7"
    window.wait_for_scene(lambda scene: "7–" in scene.text, "the new score")
    wait_until(is_still_for_two_polls)
    assert frames() - frames_before > len(window.scenes()) - scenes_before
