"""What one client may ask of the server's study."""

import asyncio
import json

import pytest
import sqlalchemy as sa

from tests.records.games import played
from tests.server.api import refused
from tests.server.live import LiveServer
from yanakoi.host.refusal import Refusal
from yanakoi.server.settings import Settings
from yanakoi.server.study import store
from yanakoi.server.study.service import Study


def test_a_client_may_queue_only_a_few_reviews(tmp_path):
    with LiveServer(tmp_path) as server:
        files = [json.dumps(played(seed=seed).record()) for seed in range(8)]
        ids = [server.http.post("/api/records", content=file).json()["record"] for file in files]
        answers = [server.http.post(f"/api/records/{each}/review") for each in ids]
        assert [answer.json()["status"] for answer in answers[:4]] == ["running"] * 4
        assert {refused(answer) for answer in answers if not answer.is_success} == {(503, "busy")}


def test_uploads_have_a_daily_allowance_for_each_client():
    engine, content = sa.create_engine("sqlite://"), "x" * 9_000_000
    with engine.begin() as connection:
        store.records.create(connection)
        for record_id in "aba":
            store.add_record(connection, record_id, content, "Ann")
        with pytest.raises(Refusal, match="in a day"):
            store.add_record(connection, "c", content, "Ann")
        store.add_record(connection, "c", content, "Bo")
    engine.dispose()


def test_one_client_cannot_fill_the_thinking_queue():
    class Thinker:
        async def run(self, work):
            await asyncio.sleep(0)
            return work()

    async def ask():
        study = Study(Settings(), None, Thinker(), None)
        calls = [study.think(client, int) for client in ["Ann"] * 17 + ["Bo"]]
        return [*await asyncio.gather(*calls, return_exceptions=True), await study.think("Ann", int)]

    assert [index for index, answer in enumerate(asyncio.run(ask())) if isinstance(answer, Refusal)] == [16]
