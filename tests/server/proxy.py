"""A reverse proxy that passes on one sub-path, WebSockets included, and nothing else."""

import socket
import socketserver
import threading
from contextlib import suppress

_EMPTY = b"Content-Length: 0\r\nConnection: close\r\n\r\n"


def _pour(source, target):
    with suppress(OSError):
        while data := source(65_536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


class _Handler(socketserver.StreamRequestHandler):
    def handle(self):
        lines = list(iter(lambda: self.rfile.readline().rstrip(), b""))
        if not lines:
            return
        proxy, prefix = self.server, self.server.path.encode()
        method, path, protocol = lines[0].split()
        proxy.requests.append(path.decode())
        if not path.startswith(prefix):
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\n" + _EMPTY)
            return
        lines[0] = b" ".join([method, path.removeprefix(prefix) if proxy.strips else path, protocol])
        if b"upgrade: websocket" not in map(bytes.lower, lines):
            # One request to a connection, so that every first line passes through here.
            lines = [line for line in lines if not line.lower().startswith(b"connection:")]
            lines.append(b"Connection: close")
        try:
            upstream = socket.create_connection(("127.0.0.1", proxy.upstream))
        except ConnectionRefusedError:
            self.wfile.write(b"HTTP/1.1 502 Bad Gateway\r\n" + _EMPTY)
            return
        with upstream:
            upstream.sendall(b"\r\n".join([*lines, b"", b""]))
            sending = threading.Thread(target=_pour, args=(self.rfile.read1, upstream), daemon=True)
            sending.start()
            _pour(upstream.recv, self.connection)
            sending.join()


class Proxy(socketserver.ThreadingTCPServer):
    """Set `upstream` to the server's port. If it `strips`, the server never sees the path."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, path="/Club/games", strips=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.path, self.strips, self.upstream, self.requests = path, strips, None, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}{path}/"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
