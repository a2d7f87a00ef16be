"""Brings a review that was stored without outcomes up to date, the first time that it is read."""

from contextlib import suppress
from functools import partial

from yanakoi.host.refusal import Refusal
from yanakoi.host.study import update_review
from yanakoi.host.study_shapes import ReviewColumns
from yanakoi.server.storage.database import Database
from yanakoi.server.study import store
from yanakoi.server.study.service import Study


def is_old(content: str) -> bool:
    # A review holds no user's text, so this is a key, and megabytes need not be parsed to find it.
    return '"outcome":' not in content


async def update(database: Database, study: Study, client: str, record_id: str) -> ReviewColumns:
    """The `content` and `seats` of a review that is ready, as they are now stored."""
    text = await database.read(partial(store.record_text, record_id=record_id))
    _, content = await study.reviews.state(record_id)
    assert content is not None
    columns = await study.think(client, update_review, text, content)
    with suppress(Refusal):  # a database that takes no writes can still be read
        await database.write(partial(store.rewrite_review, record_id=record_id, values=columns))
    return columns
