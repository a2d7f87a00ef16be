"""A real Ray cluster of two nodes, which talks to nothing but loopback."""

import importlib.util
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Ray reads these as it is imported, so a driver must be a new process that inherits them.
LOOPBACK_ONLY = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # despite its name, on any system: use 127.0.0.1
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_memory_monitor_refresh_ms": "0",
    "RAY_raylet_start_wait_time_s": "180",
    "RAY_health_check_failure_threshold": "60",
    "PYTHONPATH": str(ROOT),
}


def need_ray():
    """Skip without Ray, but leave it unimported."""
    if not importlib.util.find_spec("ray"):
        pytest.skip("ray is not installed")


@pytest.fixture(scope="module")
def ray_address():
    """The cluster's address. Programs started while it runs inherit the settings that a driver needs."""
    need_ray()
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory(prefix="ray") as folder:
        # With a token of its own, Ray neither reads nor writes one in the home folder.
        own = {"RAY_TMPDIR": folder, "RAY_AUTH_TOKEN": secrets.token_hex(32)}
        for name, value in (LOOPBACK_ONLY | own).items():
            patch.setenv(name, value)
        command = [sys.executable, "-m", __name__]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cluster:
            address = next(line for line in cluster.stdout if line.startswith("ready ")).split()[1]
            assert address.startswith("127.0.0.1:")
            yield address
            cluster.communicate()


def serve():
    """Run the cluster until standard input closes."""
    assert all(os.environ.get(name) == value for name, value in LOOPBACK_ONLY.items())
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # With the dashboard and usage statistics off, that process still asks cloud metadata services who it is.
    assert callable(Node.start_api_server)
    Node.start_api_server = lambda *args, **kwargs: None
    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "include_dashboard": False}
    cluster = Cluster()
    try:
        cluster.add_node(**node, no_monitor=True)
        cluster.add_node(**node)
        print("ready", cluster.address, flush=True)
        sys.stdin.read()
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    serve()
