"""Routes for load balancers and monitoring."""

from functools import partial

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from yanakoi.host.refusal import Refusal
from yanakoi.server import metrics
from yanakoi.server.http.answer import Answer
from yanakoi.server.http.inputs import Server
from yanakoi.server.storage import cluster, probes

router = APIRouter(tags=["Hosting"])


@router.get("/healthz", response_model=None)
async def health(server: Server) -> Answer[dict[str, str]]:
    """200 when the server can serve, and 503 while its database cannot store moves."""
    await server.database.write(probes.ask_to_write)
    return Answer({"status": "ok"})


@router.get(
    "/metrics", name="metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
async def report(server: Server) -> Response:
    """Metrics, in Prometheus's text format."""
    try:
        census = await server.database.read(partial(cluster.census, within=server.settings.takeover_after))
    except Refusal:
        census = {}  # the other metrics matter most when the database is down
    return Response(metrics.report(census), media_type=CONTENT_TYPE_LATEST)
