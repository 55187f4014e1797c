"""A loopback stand-in for the parts of Pinecone's Documents API that the store uses, with its limits and its lag."""

import json
import threading
from collections import defaultdict, deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

API_KEY = "fake-key"


class Namespace:
    def __init__(self):
        self.visible = {}
        self.unseen = deque()
        self.written = self.indexed = self.searches_since_write = 0

    def write(self, changes):
        self.written += 1
        self.searches_since_write = 0
        self.unseen.append(changes)
        return {"x-pinecone-request-lsn": self.written}

    def search(self, vector, top_k, lag):
        self.searches_since_write += 1
        while self.unseen and self.searches_since_write > lag:
            self.visible = {key: row for key, row in (self.visible | self.unseen.popleft()).items() if row is not None}
            self.indexed += 1
        keys = list(self.visible)
        scores = np.array(list(self.visible.values())).reshape(len(keys), len(vector)) @ vector
        return [{"_id": keys[row], "_score": float(scores[row])} for row in np.argsort(-scores)[:top_k]]


class FakePinecone(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.namespaces = defaultdict(Namespace)
        self.lag = 1  # How many searches miss a write.
        self.failures = deque()  # Statuses with which to answer the next requests.
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, name, action, body):
        if action == "upsert":
            if len(body["documents"]) > 1000:
                return 400, "A request may hold 1000 documents", {}
            changes = {document["_id"]: np.array(document["embedding"]) for document in body["documents"]}
            return 202, {"upserted_count": len(changes)}, self.namespaces[name].write(changes)
        if name not in self.namespaces:
            return 404, "Namespace not found", {}
        namespace = self.namespaces[name]
        if action == "delete":
            if len(body["ids"]) > 1000:
                return 400, "A request may hold 1000 ids", {}
            return 202, {}, namespace.write(dict.fromkeys(body["ids"]))
        if action == "search":
            if body["top_k"] > 10_000:
                return 400, "top_k may be 10000 at most", {}
            matches = namespace.search(body["score_by"][0]["values"], body["top_k"], self.lag)
            body = {"matches": matches, "namespace": name, "usage": {"read_units": 1}}
            return 200, body, {"x-pinecone-max-indexed-lsn": namespace.indexed}
        del self.namespaces[name]
        return 200, {}, {}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        _, _, name, *rest = self.path.split("/")
        with self.server.lock:
            if self.headers["Api-Key"] != API_KEY:
                status, body, headers = 401, "Invalid API key", {}
            elif self.server.failures:
                status, body, headers = self.server.failures.popleft(), "Try again", {"Retry-After": 0}
            elif len(content) > 2_000_000:
                status, body, headers = 413, "A request may hold 2 MB", {}
            else:
                status, body, headers = self.server.answer(name, rest and rest[-1], json.loads(content or "{}"))
        if status >= 400:
            body = {"error": {"code": "UNKNOWN", "message": body}, "status": status}
        reply = json.dumps(body).encode()
        self.send_response(status)
        for header, value in {"Content-Type": "application/json", "Content-Length": len(reply), **headers}.items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(reply)

    do_DELETE = do_POST

    def log_message(self, *_):
        pass
