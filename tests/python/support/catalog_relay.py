"""A relay to PostgreSQL that cuts one COMMIT. It is a process, since DuckDB may wait on it holding the GIL."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def commit_cut(workspace, when, message, *, stay_down=False):
    """Cuts the commit of the first snapshot whose message has `message`, and fails if there was none.

    `when` is "before" the server gets the COMMIT, or "after" it has committed.
    """
    url = workspace.extra_environment["SUSLAKE_CATALOG"]
    port = urlsplit(url).port
    command = [sys.executable, __file__, str(port), when, message, "yes" * stay_down]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as relay:
        relayed = url.replace(f":{port}/", f":{int(relay.stdout.readline())}/")
        workspace.extra_environment["SUSLAKE_CATALOG"] = f"{relayed}?sslmode=disable"
        try:
            yield
        finally:
            workspace.extra_environment["SUSLAKE_CATALOG"] = url
            relay.kill()
        assert relay.stdout.read() == "cut\n"


class Relay:
    def __init__(self, port, when, message, stay_down):
        self.port, self.when, self.message, self.stay_down = int(port), when, message.encode(), stay_down
        self.has_cut = False

    def serve(self):
        listener = socket.create_server(("127.0.0.1", 0))
        print(listener.getsockname()[1], flush=True)
        while True:
            threading.Thread(target=self.relay, args=(listener.accept()[0],)).start()

    def relay(self, client):
        with client, socket.create_connection(("127.0.0.1", self.port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            swallow = threading.Event()
            answers = threading.Thread(target=answer, args=(server, client, swallow))
            answers.start()
            with suppress(OSError):
                if commit := self.forward_until_commit(client, server):
                    self.has_cut = True
                    print("cut", flush=True)
                    if self.when == "after":
                        swallow.set()
                        server.sendall(commit)
                        answers.join()
                    if self.stay_down:
                        os._exit(0)
            hang_up(client, server)
            answers.join()

    def forward_until_commit(self, client, server):
        chosen = False
        while data := client.recv(1 << 20):
            if b"INSERT" in data and b"ducklake_snapshot_changes" in data:
                chosen = self.message in data
            if chosen and not self.has_cut and data.endswith(b"COMMIT\0"):
                return data
            server.sendall(data)
        return None


def answer(server, client, swallow):
    with suppress(OSError):
        while (data := server.recv(1 << 20)) and not swallow.is_set():
            client.sendall(data)
    if not swallow.is_set():
        hang_up(client)


def hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


if __name__ == "__main__":
    Relay(*sys.argv[1:]).serve()
