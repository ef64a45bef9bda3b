"""Real servers on loopback, for tests and benchmarks."""

import functools
import gzip
import http.server
import os
import re
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

UNLIMITED = ["--requests-per-minute", "100000000", "--groups-per-hour", "1000000"]


def wait_until(condition, what, seconds=120):
    """For state in another process, which gives no signal to wait on."""
    deadline = time.monotonic() + seconds
    pause = threading.Event()
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        pause.wait(0.05)
    return result


class Server:
    """`blockfit serve` in a process group of its own."""

    def __init__(self, database, *options, port=0, command=(sys.executable, "-m", "blockfit"), **popen):
        arguments = [*command, "serve", "--no-browser", "--port", str(port), "--database", str(database), *options]
        self.process = subprocess.Popen(
            arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True, **popen
        )
        self.lines = []
        for line in self.process.stdout:
            self.lines.append(line)
            if found := re.search(r"is at (http://\S+:(\d+)/)", line):
                self.url, self.port = found[1], int(found[2])
                break
        else:
            raise AssertionError("the server did not start:\n" + "".join(self.lines))
        self._reader = threading.Thread(target=lambda: self.lines.extend(self.process.stdout), daemon=True)
        self._reader.start()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._reader.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class _StaticHandler(http.server.SimpleHTTPRequestHandler):
    """A plain static host: it compresses, keeps connections open and knows nothing of the game."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if self.server.stopped:
            self.close_connection = True
        elif path.name == "index.html" and not urlsplit(self.path).path.endswith(("/", ".html")):
            self.send_response(301)
            self.send_header("location", f"{urlsplit(self.path).path}/")
            self.send_header("content-length", "0")
            self.end_headers()
        elif path.is_file():
            body = _compressed(path.read_bytes())
            self.send_response(200)
            self.send_header("content-type", self.guess_type(path))
            self.send_header("content-encoding", "gzip")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
        else:
            self.send_error(404)

    def log_message(self, *_):
        pass


_compressed = functools.cache(gzip.compress)


@contextmanager
def static_host(folder):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_StaticHandler, directory=folder))
    server.stopped = False
    server.handle_error = lambda *_: None
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.stopped = True
        server.shutdown()
        server.server_close()


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)
