"""`yanakoi review`: shows where a game was won and lost."""

import json
from typing import Annotated, Any

import typer

from yanakoi.cli.output import printable
from yanakoi.cli.replay import RecordFile, heading, open_record

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = "0123456789"  # tenths
_GRAPH_WIDTH = 60
_OUTCOMES = {"won": "won", "shared": "shared the win", "lost": "lost"}
_STYLES = {"inaccuracy": "yellow", "mistake": "dark_orange", "blunder": "bold red"}


def review(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Report only this seat, from 0.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    effort: Annotated[float, typer.Option(help="Multiplies the search.")] = 1.0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Threads.", show_default="every core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Grade every decision of a recorded game, and tell luck from skill."""
    from rich.console import Console
    from rich.progress import Progress

    from yanakoi import records

    record = open_record(file, seat)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=None)
        found = records.review(
            record, seed, effort, jobs, lambda done, due: bar.update(task, completed=done, total=due)
        )
    for key in ("moves", "seats"):
        found[key] = [each for each in found[key] if seat in (None, each["seat"])]
    if as_json:
        print(json.dumps(found))
    else:
        _report(record, found)


def _report(record: Any, found: dict[str, Any]) -> None:
    from rich.padding import Padding
    from rich.text import Text

    from yanakoi.cli.narration import count
    from yanakoi.cli.pieces import move_text, terminal
    from yanakoi.coach import sentence
    from yanakoi.records.labels import shown_names
    from yanakoi.records.stepping import resignations

    console, names = terminal(), shown_names(record)
    say, bars = console.print, _PLAIN_BARS if console.options.ascii_only else _BARS
    say(heading(record), style="bold")
    least = ", ".join(f"{grade} {loss:.1%}" for grade, loss in found["scale"].items())
    say(f"Chance to win given up: {least}, or more.")
    for seat in found["seats"]:
        made = [move for move in found["moves"] if move["seat"] == seat["seat"]]
        moves = {move["step"]: move for move in made if not move.get("stand_in")}
        say()
        say(printable(names[seat["seat"]]), style="bold")
        if seat["outcome"]:
            how = ", having resigned" if seat["seat"] in resignations(record) else ""
            say(f"  Outcome        {_OUTCOMES[seat['outcome']]}{how}")
        if others := len(made) - len(moves):
            say(f"  Not counted    {count(others, 'move')} that a stand-in played")
        say(f"  Chance to win  {_graph([move['win'] for move in moves.values()], bars)}")
        say(f"  Decisions      {seat['decisions']}, with a mean loss of {seat['mean_loss']:.2%}")
        say(f"  Grades         {', '.join(f'{grade} {times}' for grade, times in seat['grades'].items())}")
        say(f"  Luck and skill {_sum(seat)}")
        if not seat["moments"]:
            say("  The search found no move that was clearly worse than the best.")
        for move in (moves[step] for step in seat["moments"]):
            stage = f"{'Round' if record['game'] == 'koikoi' else 'Turn'} {move['stage']}"
            grade = Text(move["grade"], _STYLES.get(move["grade"], ""))
            say(Text.assemble(f"  {stage}, move {move['step'] + 1}: ", grade, f", {-move['loss']:.1%}"))
            for label, key, reasons in (("Chose:", "move", "played"), ("Best: ", "best", "best")):
                why = " ".join(map(sentence, move["reasons"][reasons][:2]))
                line = Text.assemble(f"{label} ", move_text(move[key]), f". {why}".rstrip())
                say(Padding(line, (0, 0, 0, 4), expand=False))


def _sum(seat: dict[str, Any]) -> str:
    # Luck takes the rounding, so that the printed figures add up.
    start, skill, result = (round(100 * seat[key]) for key in ("start", "skill", "result"))
    end = "result" if seat["outcome"] else "so far"
    return f"start {start}%, decisions {skill:+}%, luck {result - start - skill:+}%: {end} {result}%"


def _graph(chances: list[float], bars: str) -> str:
    count = min(len(chances), _GRAPH_WIDTH)
    parts = (chances[i * len(chances) // count : (i + 1) * len(chances) // count] for i in range(count))
    return "".join(bars[min(int(sum(part) / len(part) * len(bars)), len(bars) - 1)] for part in parts)
