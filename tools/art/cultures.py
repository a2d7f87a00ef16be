"""Each culture's colour and motif. The motifs differ in outline, so that colour is never needed."""

from typing import NamedTuple


class Culture(NamedTuple):
    colour: str
    motif: str
    """Path data in a square of 24. Inner outlines are holes."""


CULTURES = {
    # A stepped wave.
    "moche": Culture("#bd2f1c", "M1 22V17H4.5V12H8V2H23V15H14.5V8.5H17.5V12H20V5.5H11.5V18H23V22z"),
    # The hummingbird of the desert lines.
    "nazca": Culture(
        "#1560b3",
        "M12 0l1 5 1.6 1.6L13.5 9 24 5V8L18 11H23L21 13.5H14V16L18 23 14 21 12 24 10 21 6 23 10 16V13.5H3"
        "L1 11H6L0 8V5L10.5 9 9.4 6.6 11 5z",
    ),
    # A diamond with an eye.
    "wari": Culture("#14663a", "M12 0L24 12 12 24 0 12zM12 4.8L4.8 12 12 19.2 19.2 12zM12 8l4 4-4 4-4-4z"),
    # A fanged jaguar.
    "chavin": Culture(
        "#49505c",
        "M2 1L8 5H16L22 1V18L17 23H7L2 18zM5 8v2l2 2h3.5V10zM19 8l-5.5 2v2H17l2-2z"
        "M5.5 15v2L8 20.5 9.5 17h5L16 20.5 18.5 17V15z",
    ),
    # A serpent with a head at each end.
    "paracas": Culture(
        "#b81f72",
        "M2 3H14L17 0 24 4.7 17 9 14 6.5H5.5V10.250H22V21H10L7 24 0 19.3 7 15 10 17.5H18.5V13.750H2z"
        "M17 3.5v2.2h2.2V3.5zM7 20.5V18.3H4.8v2.2z",
    ),
    # A fish from the walls of Chan Chan.
    "chimu": Culture(
        "#067f8c",
        "M0 12L7 5H9L14 1V6L18 10 24 5V19L18 14 14 18V23L9 19H7zM6.5 9l-2 2 2 2 2-2zM10 8l3 4-3 4h2l3-4-3-4z",
    ),
    # The chakana, or stepped cross.
    "inca": Culture(
        "#6535a8",
        "M8.5 .5h7v4h4v4h4v7h-4v4h-4v4h-7v-4h-4v-4h-4v-7h4v-4h4zM8.5 12a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0z",
    ),
    # The Gate of the Sun.
    "tiwanaku": Culture(
        "#66391a",
        "M1 4H8V1h8V4h7V11H21.5V23H15V15H13.5V13h-3v2H9v8H2.5V11H1z"
        "M10 4V9h4V4zM4 6.5V9H7.5V6.5zM16.5 6.5V9H20V6.5z",
    ),
    # A tumi, the ceremonial knife, under its headdress.
    "lambayeque": Culture(
        "#b85200",
        "M4 8a8 8 0 0 1 16 0H16v3H14.5v5H23C21 26.5 3 26.5 1 16H9.5V11H8V8zM12 3L9.5 5.5 12 8l2.5-2.5z",
    ),
}
