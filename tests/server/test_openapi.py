"""Schemathesis tries every documented route, on real tables as well as made-up ones."""

import os
import re
import subprocess
import sys

from tests.server.api import Table
from tests.server.live import LiveServer

CONFIG = """
[parameters]
"path.table" = "{table}"
[headers]
Authorization = "Bearer {token}"
"""


def schemathesis(server, folder, config, *arguments):
    (folder / "schemathesis.toml").write_text(config)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{server.url}/openapi.json",
        "--checks",
        checks,
    ]
    options = ["--seed", "1", "--generation-database", "none", "--request-timeout", "120", "--no-color"]
    options += ["--suppress-health-check", "all", *arguments]
    env = os.environ | {"NO_PROXY": "127.0.0.1"}
    done = subprocess.run([*command, *options], cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0 and re.search(r"[1-9]\d+ generated", done.stdout), done.stdout + done.stderr


def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(postgres, tmp_path):
    # PostgreSQL is the stricter database: it rejects NUL in text, and integers out of range.
    with LiveServer(tmp_path, database=postgres.new_database()) as server:
        schemathesis(server, tmp_path, "", "--phases", "examples,coverage,fuzzing", "--max-examples", "8")
        table = Table(server, "yanamaki")
        config = CONFIG.format(table=table.id, token=table.tokens[0])
        schemathesis(
            server, tmp_path, config, "--phases", "fuzzing", "-n", "8", "--include-path-regex", "{table}"
        )
