"""Records: reading, writing and importing them, stepping through them, and reviewing them.

>>> import json, yanakoi
>>> game = yanakoi.new_game("koikoi", seed=7, rounds=1)
>>> game.resign(1)
>>> record = loads(json.dumps(labelled(game, names=["Aiko", "Bru"])))
>>> record["names"], record["result"]["winners"]
(['Aiko', 'Bru'], [0])
"""

from yanakoi.records import _labels, _review, _steps
from yanakoi.records._files import dumps, load, loads, save, schema
from yanakoi.records._grades import GRADES
from yanakoi.records._labels import labelled

review = _labels.takes_a_game(_review.review)
steps = _labels.takes_a_game(_steps.steps)

__all__ = ["GRADES", "dumps", "labelled", "load", "loads", "review", "save", "schema", "steps"]
