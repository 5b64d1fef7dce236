"""Fits the numbers behind `isport chances`, and measures them on seasons that were left out of the fit.

    fit_chances.py MATCHES.csv >Sources/Betting/WinModel+Fitted.swift

docs/chances.md describes the model and the file, and credits the data. It needs NumPy.
"""

import csv
import sys
from collections.abc import Callable
from dataclasses import dataclass
from math import factorial

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

MINUTES = 90
# A lead is followed up to this many goals either way, and a side can score this many in one minute.
LARGEST_LEAD = 7
MOST_IN_A_MINUTE = 2
# The goals that prices may expect of a match.
LEAST_TOTAL = 1.2
MOST_TOTAL = 6.0
GOALS = np.arange(16)
FACTORIALS = np.array([factorial(count) for count in GOALS], dtype=float)
MARGINS = GOALS[:, None] - GOALS[None, :]


@dataclass
class Matches:
    seasons: NDArray[np.str_]
    # Prices, by match: home, draw, away; and over, under.
    result_prices: Array
    total_prices: Array
    # By match, side and minute from 0.
    goals: Array
    reds: Array
    reds_agree: Mask


def read(path: str) -> Matches:
    with open(path, newline="") as file:
        rows = list(csv.DictReader(file))

    def prices(*names: str) -> Array:
        return np.array([[float(row[f"odds_{name}"]) for name in names] for row in rows])

    def by_minute(kind: str) -> Array:
        counts = np.zeros((len(rows), 2, MINUTES + 1))
        for index, row in enumerate(rows):
            for side, name in enumerate(("home", "away")):
                for minute in row[f"{name}_{kind}_minutes"].split():
                    counts[index, side, min(max(1, int(minute.split("+")[0])), MINUTES)] += 1
        return counts

    return Matches(
        seasons=np.array([row["season"] for row in rows]),
        result_prices=prices("home", "draw", "away"),
        total_prices=prices("over25", "under25"),
        goals=by_minute("goal"),
        reds=by_minute("red"),
        reds_agree=np.array([row["reds_agree"] == "1" for row in rows]),
    )


# What the prices expect


def bisect(is_too_low: Callable[[Array], Mask], low: Array, high: Array) -> Array:
    for _ in range(30):
        middle = (low + high) / 2
        too_low = is_too_low(middle)
        low, high = np.where(too_low, middle, low), np.where(too_low, high, middle)
    return low


def fair(prices: Array) -> Array:
    """Shin's method, as in `Chances.fair`."""
    implied = 1 / prices
    book = implied.sum(axis=1, keepdims=True)

    def chances(insiders: Array) -> Array:
        z = insiders[:, None]
        return np.asarray((np.sqrt(z * z + 4 * (1 - z) * implied**2 / book) - z) / (2 * (1 - z)))

    found = chances(bisect(lambda z: chances(z).sum(axis=1) > 1, np.zeros(len(prices)), np.full(len(prices), 0.999)))
    return np.asarray(found / found.sum(axis=1, keepdims=True))


def poisson(means: Array) -> Array:
    return np.asarray(np.exp(-means[..., None]) * means[..., None] ** GOALS / FACTORIALS)


def poisson_result(home: Array, away: Array, lead: Array | float = 0) -> Array:
    joint = poisson(home)[:, :, None] * poisson(away)[:, None, :]
    margins = MARGINS + np.reshape(lead, (-1, 1, 1))
    return np.stack([(joint * side).sum(axis=(1, 2)) for side in (margins > 0, margins == 0, margins < 0)], axis=1)


def total_from_prices(matches: Matches) -> Array:
    under = fair(matches.total_prices)[:, 1]
    return bisect(
        lambda total: poisson(total)[:, :3].sum(axis=1) > under, under * 0 + LEAST_TOTAL, under * 0 + MOST_TOTAL
    )


def total_terms(result: Array) -> Array:
    """What the total is guessed from where it has no prices."""
    gap = (result[:, 0] - result[:, 2]) ** 2
    return np.stack([np.ones(len(result)), np.log(np.minimum(result[:, 1], 0.36)), gap, gap**2], axis=1)


def expectations(result: Array, total: Array) -> Array:
    """By match: the logarithm of each side's goals, and of how much likelier a draw is than Poisson counts make it."""

    def gap(share: Array) -> Array:
        chances = poisson_result(total * share, total * (1 - share))
        return np.asarray(chances[:, 0] - chances[:, 2])

    share = bisect(lambda share: gap(share) < result[:, 0] - result[:, 2], total * 0 + 0.02, total * 0 + 0.98)
    home, away = total * share, total * (1 - share)
    return np.log(np.stack([home, away, result[:, 1] / poisson_result(home, away)[:, 1]], axis=1))


# The model


def terms(minute: Array, lead: Array, own: Array, other: Array, draw: Array, men_down: Array) -> dict[str, Array]:
    """A side's rate of scoring in a minute is e to the weighted sum of these. `WinModel.Weights` has the same names."""
    time = minute / MINUTES
    late = time**4
    parts = {
        "constant": time * 0 + 1,
        "ownGoals": own,
        "otherGoals": other,
        "time": time,
        "secondHalf": minute > 45,
        "justStarted": (minute == 1) | (minute == 46),
        "firstStoppage": minute == 45,
        "secondStoppage": minute == 90,
        "drawishWhenLevel": draw * (lead == 0),
        "oneUp": lead == 1,
        "oneUpLate": (lead == 1) * late,
        "moreUp": lead > 1,
        "moreUpLate": (lead > 1) * late,
        "oneDown": lead == -1,
        "oneDownLate": (lead == -1) * late,
        "moreDown": lead < -1,
        "moreDownLate": (lead < -1) * late,
        "menDown": np.clip(men_down, 0, 2),
        "menUp": np.clip(-men_down, 0, 2),
    }
    return {name: np.asarray(part, dtype=float) for name, part in parts.items()}


def leads(counts: Array) -> Array:
    """The home side's count less the away side's, by match, at the end of each minute from 0."""
    return np.asarray((counts[:, 0] - counts[:, 1]).cumsum(axis=1))


def fit(matches: Matches, expected: Array, chosen: Mask) -> dict[str, float]:
    """Poisson regression of each side's goals in each minute, by Newton's method."""
    chosen = chosen & matches.reds_agree
    minutes = np.arange(1.0, MINUTES + 1)
    lead, men_down = leads(matches.goals[chosen])[:, :-1], leads(matches.reds[chosen])[:, :-1]
    home, away, draw = expected[chosen].T[:, :, None]
    sides = [terms(minutes, lead, home, away, draw, men_down), terms(minutes, -lead, away, home, draw, -men_down)]
    columns = [[np.broadcast_to(side[name], lead.shape).ravel() for side in sides] for name in sides[0]]
    inputs = np.stack([np.concatenate(column) for column in columns])
    goals = np.concatenate([matches.goals[chosen, side, 1:].ravel() for side in (0, 1)])
    weights = np.zeros(len(inputs))
    weights[0] = np.log(goals.mean())
    for _ in range(7):
        rates = np.exp(weights @ inputs)
        weights += np.linalg.solve((inputs * rates) @ inputs.T, inputs @ (goals - rates))
    return {name: round(float(weight), 4) for name, weight in zip(sides[0], weights, strict=True)}


def chances_by_lead(weights: dict[str, float], expected: Array, men_down: float) -> Array:
    """By match, minute, lead and result. It works back from the final whistle, a minute at a time."""
    lead = np.arange(-LARGEST_LEAD, LARGEST_LEAD + 1.0)
    home, away, draw = expected.T[:, :, None]
    chances = np.zeros((len(expected), MINUTES + 1, len(lead), 3))
    chances[:, MINUTES] = np.stack([lead > 0, lead == 0, lead < 0], axis=1)

    def scoring(minute: int, sign: int, own: Array, other: Array) -> list[Array]:
        parts = terms(np.array(float(minute)), sign * lead, own, other, draw, np.array(sign * men_down))
        rate = np.exp(sum(weights[name] * part for name, part in parts.items()))
        fewer = [np.exp(-rate) * rate**count / factorial(count) for count in range(MOST_IN_A_MINUTE)]
        return [*fewer, np.asarray(1 - sum(fewer))]

    for minute in range(MINUTES, 0, -1):
        conceding = scoring(minute, -1, away, home)
        for scored, home_chance in enumerate(scoring(minute, 1, home, away)):
            for conceded, away_chance in enumerate(conceding):
                after = np.clip(np.arange(len(lead)) + scored - conceded, 0, len(lead) - 1)
                chances[:, minute - 1] += (home_chance * away_chance)[:, :, None] * chances[:, minute][:, after]
    return chances


def forecast(weights: dict[str, float], matches: Matches, expected: Array, chosen: Mask) -> Array:
    """By match, minute from 0 to 89 and result."""
    lead = np.clip(leads(matches.goals[chosen])[:, :-1], -LARGEST_LEAD, LARGEST_LEAD).astype(int) + LARGEST_LEAD
    men_down = leads(matches.reds[chosen])[:, :-1]
    result = np.zeros((*lead.shape, 3))
    for state in np.unique(men_down):
        some = (men_down == state).any(axis=1)
        table = chances_by_lead(weights, expected[chosen][some], float(state))
        found = table[np.arange(some.sum())[:, None], np.arange(MINUTES), lead[some]]
        result[some] += found * (men_down[some] == state)[:, :, None]
    return result


def outcomes(matches: Matches, chosen: Mask) -> Array:
    final = leads(matches.goals[chosen])[:, -1]
    return np.stack([final > 0, final == 0, final < 0], axis=1)[:, None, :].astype(float)


def correction_terms(chances: Array, matches: Matches, chosen: Mask) -> Array:
    """The rates alone make a lead too safe, so the chances are raised to a power and tilted against the leader."""
    leader = np.sign(leads(matches.goals[chosen])[:, :-1, None]) * (1, 0, -1)
    return np.stack([np.log(np.maximum(chances, 1e-12)), leader], axis=-1)


def corrected(inputs: Array, correction: Array) -> Array:
    raised = np.exp(inputs @ correction)
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def fit_correction(inputs: Array, results: Array) -> Array:
    """Multinomial regression, by Newton's method."""
    correction = np.array([1.0, 0.0])
    for _ in range(4):
        chances = corrected(inputs, correction)
        centred = (inputs - (chances[..., None] * inputs).sum(axis=-2, keepdims=True)).reshape(-1, 2)
        correction += np.linalg.solve((centred.T * chances.ravel()) @ centred, (results - chances).ravel() @ centred)
    return correction.round(4)


# The measures


def baseline(matches: Matches, chosen: Mask) -> Array:
    """Two Poisson means fitted to the prices, scaled by the share of all goals that are still to come."""

    def without_margin(prices: Array) -> Array:
        return np.asarray(1 / prices[chosen] / (1 / prices[chosen]).sum(axis=1, keepdims=True))

    wanted = np.column_stack([without_margin(matches.result_prices), without_margin(matches.total_prices)[:, 1]])

    def errors(logs: Array) -> Array:
        home, away = np.exp(logs).T
        return np.asarray(
            np.column_stack([poisson_result(home, away), poisson(home + away)[:, :3].sum(axis=1)]) - wanted
        )

    logs = np.full((len(wanted), 2), 0.3)
    for _ in range(12):
        now = errors(logs)
        slopes = np.stack([(errors(logs + step) - now) / 1e-6 for step in np.eye(2) * 1e-6], axis=2)
        logs -= np.clip(np.linalg.pinv(slopes) @ now[:, :, None], -0.5, 0.5)[:, :, 0]
    to_come = 1 - matches.goals.sum(axis=(0, 1)).cumsum() / matches.goals.sum()
    home, away = np.exp(logs).T
    lead = leads(matches.goals[chosen])
    return np.stack([poisson_result(home * to_come[t], away * to_come[t], lead[:, t]) for t in range(MINUTES)], axis=1)


def measure(chances: Array, matches: Matches, chosen: Mask) -> tuple[float, float]:
    """The mean ranked probability score, and the calibration error over ten bins and all three results."""
    errors = chances - outcomes(matches, chosen)
    bins = np.minimum(9, (chances * 10).astype(int))
    calibration = np.abs(np.bincount(bins.ravel(), weights=errors.ravel())).sum() / errors.size
    return float((errors.cumsum(axis=2)[:, :, :2] ** 2).sum(axis=2).mean() / 2), float(calibration)


def main(path: str) -> None:
    matches = read(path)
    result, total = fair(matches.result_prices), total_from_prices(matches)
    expected = expectations(result, total)

    def fit_all(chosen: Mask) -> tuple[dict[str, float], Array, Array]:
        weights = fit(matches, expected, chosen)
        inputs = correction_terms(forecast(weights, matches, expected, chosen), matches, chosen)
        total_weights = np.linalg.lstsq(total_terms(result)[chosen], total[chosen])[0].round(4)
        return weights, fit_correction(inputs, outcomes(matches, chosen)), np.asarray(total_weights, dtype=float)

    print(
        "Left out, baseline, then the score and the calibration error with a total's prices and without",
        file=sys.stderr,
    )
    for season in np.unique(matches.seasons):
        chosen = matches.seasons == season
        weights, correction, total_weights = fit_all(~chosen)
        guessed = expectations(result, np.clip(total_terms(result) @ total_weights, LEAST_TOTAL, MOST_TOTAL))
        figures = [measure(baseline(matches, chosen), matches, chosen)[0]]
        for known in (expected, guessed):
            inputs = correction_terms(forecast(weights, matches, known, chosen), matches, chosen)
            figures += measure(corrected(inputs, correction), matches, chosen)
        print(season, *(f"{figure:.5f}" for figure in figures), file=sys.stderr)

    weights, correction, total_weights = fit_all(np.full(len(total), True))
    lines = ",\n".join(f"        {name}: {weight}" for name, weight in weights.items())
    print("// Written by Scripts/fit_chances.py. docs/chances.md credits the data.\nextension WinModel {")
    print(f"    static let weights: Weights = Weights(\n{lines})")
    print(f"    static let totalWeights: [Double] = {total_weights.tolist()}")
    print(f"    static let power: Double = {correction[0]}\n    static let leaderTilt: Double = {correction[1]}\n}}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
