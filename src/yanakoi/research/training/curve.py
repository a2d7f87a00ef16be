"""The learning curve, as a table and as a picture."""

from typing import NamedTuple


class Step(NamedTuple):
    """One generation of training."""

    generation: int
    seconds: float  # since the run began
    value_error: float  # mean squared, against self-play's targets
    policy_regret: float  # what the policy gives up against the best target of each decision
    win_rate: float | None  # against `greedy`, in the generations that were checked


def as_csv(curve: list[Step]) -> str:
    rows = [",".join("" if value is None else f"{value:.6g}" for value in step) for step in curve]
    return "\n".join([",".join(Step._fields), *rows, ""])


def as_svg(curve: list[Step]) -> str:
    panels = [
        _panel(
            "Win rate against greedy",
            [(s.generation, s.win_rate) for s in curve if s.win_rate is not None],
            0,
        ),
        _panel("Value error", [(s.generation, s.value_error) for s in curve], 220),
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 440" '
        'font-family="sans-serif" font-size="13">'
        f'<rect width="640" height="440" fill="#fff"/>{"".join(panels)}</svg>\n'
    )


def _panel(title: str, points: list[tuple[int, float]], top: int) -> str:
    if not points:
        return ""
    last, low, high = points[-1][0], min(y for _, y in points), max(y for _, y in points)
    line = " ".join(
        f"{70 + 550 * x / last:.1f},{185 - 150 * (y - low) / (high - low or 1):.1f}" for x, y in points
    )
    return (
        f'<g transform="translate(0 {top})"><text x="70" y="22" font-weight="bold">{title}</text>'
        '<path d="M70 35V185H620" fill="none" stroke="#888"/>'
        f'<polyline points="{line}" fill="none" stroke="#b3261e" stroke-width="2"/><g text-anchor="end">'
        f'<text x="64" y="40">{high:.3g}</text><text x="64" y="189">{low:.3g}</text>'
        f'<text x="620" y="204">generation {last}</text></g></g>'
    )
