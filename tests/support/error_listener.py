"""Hears a page's script errors in any browser: WebKit's driver has no log to read them from."""

import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.api import ask

# A file, since the pages' policy forbids inline scripts.
ADDRESS = "/error-listener.js"
LISTENER = b"""
window.scriptErrors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  const keep = ({ message, reason, violatedDirective, target }) =>
    scriptErrors.push(`${type}: ${message ?? reason ?? violatedDirective ?? target.outerHTML}`);
  addEventListener(type, keep, { capture: true });
}
"""
NOT_PASSED_ON = {"connection", "content-encoding", "content-length", "transfer-encoding"}


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        if self.path == ADDRESS:
            return self.answer(200, {"Content-Type": "text/javascript"}, LISTENER)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {**self.headers, "Accept-Encoding": "identity"}
        got = ask(self.command, self.server.site_url + self.path, headers=headers, data=sent)
        body = got.content
        if got.headers.get("Content-Type", "").startswith("text/html"):
            script = f'<script src="{ADDRESS}"></script>'.encode()
            body = re.sub(b"(?=<script|<link)", script, body, count=1)
        return self.answer(got.status_code, got.headers, body)

    do_GET = do_POST = do_PATCH = do_DELETE = relay

    def answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers.items():
            if name.lower() not in NOT_PASSED_ON:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def listening_for_errors(site):
    """An address of the site at which each page keeps its errors in `window.scriptErrors`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.socket.listen(128)  # A page asks for all its modules at once.
        server.site_url = site.url
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
