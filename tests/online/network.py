"""A bad connection between one browser and the tests' server, made on the loopback interface."""

import contextlib
import re
import socket
import threading


class Network:
    """Relays a browser's connections. Its `url` is used in place of the server's."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._open = set()
        self._state = "well"
        self._doomed = None
        self.dropped = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Every connection breaks, and new ones do too."""
        self._state = "cut"
        self._break_all()

    def hang(self):
        """Connections stay open, and nothing passes."""
        self._state = "hung"

    def drop_answer(self, to=""):
        """The next POST to a path that ends so is carried out, and the network is cut as it is answered."""
        self.dropped.clear()
        self._doomed = re.compile(rf"POST [^? ]*{to}[? ]".encode())

    def mend(self):
        if self._state == "hung":
            self._break_all()
        self._state, self._doomed = "well", None

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()

    def _break_all(self):
        for end in list(self._open):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=self._listener.accept()[:1], daemon=True).start()

    def _relay(self, browser):
        with browser, socket.socket() as server, contextlib.suppress(OSError):
            if self._state == "cut":
                return
            server.connect(("127.0.0.1", self._server.port))
            for end in (browser, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._open |= {browser, server}
            doomed = threading.Event()
            answers = threading.Thread(target=self._answers, args=(server, browser, doomed), daemon=True)
            answers.start()
            self._requests(browser, server, doomed)
            answers.join()
            self._open -= {browser, server}

    def _requests(self, browser, server, doomed):
        with contextlib.suppress(OSError):
            while data := browser.recv(65536):
                if self._doomed and self._doomed.match(data):
                    # The socket would otherwise bring the news that the answer does not.
                    self._doomed, self._state = None, "deaf"
                    doomed.set()
                if self._state in ("well", "deaf"):
                    server.sendall(data)
        with contextlib.suppress(OSError):
            server.shutdown(socket.SHUT_RDWR)

    def _answers(self, server, browser, doomed):
        with contextlib.suppress(OSError):
            while data := server.recv(65536):
                if doomed.is_set():
                    self.cut()
                    self.dropped.set()
                elif self._state == "well":
                    browser.sendall(data)
        with contextlib.suppress(OSError):
            browser.shutdown(socket.SHUT_RDWR)
