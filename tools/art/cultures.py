"""Each culture's colour and motif. The motifs are charted on a grid, as a weaver would."""

import re
from typing import NamedTuple


class Culture(NamedTuple):
    colour: str
    chart: str


CULTURES = {
    # A stepped wave.
    "moche": Culture(
        "#bd2f1c",
        """
        ...........
        ....#######
        ....#######
        ....##...##
        ....##.#.##
        ..####.####
        ..####.####
        ######.....
        ###########
        ###########
        ...........
        """,
    ),
    # The hummingbird of the desert lines.
    "nazca": Culture(
        "#1560b3",
        """
        .....#.....
        .....#.....
        ....###....
        #...###...#
        ###..#..###
        ###########
        .#########.
        ....###....
        ....###....
        ...#####...
        ..##.#.##..
        """,
    ),
    # A diamond with an eye.
    "wari": Culture(
        "#14663a",
        """
        .....#.....
        ....###....
        ...##.##...
        ..##...##..
        .##..#..##.
        ##..###..##
        .##..#..##.
        ..##...##..
        ...##.##...
        ....###....
        .....#.....
        """,
    ),
    # A fanged jaguar.
    "chavin": Culture(
        "#49505c",
        """
        ##.......##
        ###.....###
        ###########
        ##..###..##
        ##..###..##
        ###########
        #####.#####
        ###########
        .#.#...#.#.
        .#.......#.
        ..#######..
        """,
    ),
    # A serpent with a head at each end.
    "paracas": Culture(
        "#b81f72",
        """
        .......###.
        .#######.##
        ##########.
        ##.........
        ##########.
        ###########
        .........##
        .........##
        .##########
        ##.#######.
        .###.......
        """,
    ),
    # A fish from the walls of Chan Chan.
    "chimu": Culture(
        "#067f8c",
        """
        ...........
        ....##.....
        ...####...#
        ..######.##
        .#.########
        ##########.
        .##########
        ..######.##
        ...####...#
        ....##.....
        ...........
        """,
    ),
    # The chakana, or stepped cross.
    "inca": Culture(
        "#6535a8",
        """
        ....###....
        ....###....
        ..#######..
        ..#######..
        ####...####
        ####...####
        ####...####
        ..#######..
        ..#######..
        ....###....
        ....###....
        """,
    ),
    # The Gate of the Sun.
    "tiwanaku": Culture(
        "#66391a",
        """
        ....###....
        ###########
        #.#.#.#.#.#
        ###########
        ###########
        .###...###.
        .###...###.
        .###...###.
        .###...###.
        .###...###.
        ####...####
        """,
    ),
    # A tumi, the ceremonial knife.
    "lambayeque": Culture(
        "#c25a00",
        """
        ...#####...
        ..#######..
        ..##.#.##..
        ...#####...
        ....###....
        ....###....
        ....###....
        ###########
        ###########
        .#########.
        ...#####...
        """,
    ),
}


def weave(chart: str) -> str:
    """Path data for a chart, in cells of 2 units, centred on the origin."""
    rows = chart.split()
    return "".join(
        f"M{2 * run.start() - len(row)} {2 * y - len(rows)}h{2 * len(run[0])}v2h-{2 * len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
