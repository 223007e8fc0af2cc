"""The few REST calls of Qdrant that mem0 makes. It shows what audit asks of a server, no more."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

DONE = {"operation_id": 0, "status": "completed"}
DESCRIPTION = {
    "status": "green",
    "optimizer_status": "ok",
    "segments_count": 1,
    "payload_schema": {},
    "config": {
        "params": {},
        "hnsw_config": {"m": 16, "ef_construct": 100, "full_scan_threshold": 10_000},
        "optimizer_config": {"default_segment_number": 0, "flush_interval_sec": 5},
    },
}


class _Handler(BaseHTTPRequestHandler):
    def _answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        key = self.headers.get("api-key")
        if key == self.server.key:
            path = urlsplit(self.path).path.strip("/").split("/")
            status, reply = 200, {"result": self._result(path, body), "status": "ok", "time": 0}
        else:
            status, reply = 401, {"status": {"error": f"{key} is not the key"}}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_GET = do_PUT = do_POST = do_DELETE = _answer

    def _result(self, path, body):
        collections = self.server.collections
        match self.command, *path:
            case "GET", "collections":
                return {"collections": [{"name": name} for name in list(collections)]}
            case "GET", "collections", _:
                return DESCRIPTION
            case "PUT", "collections", name:
                collections[name] = []
                self.server.created.append(name)
                return True
            case "DELETE", "collections", name:
                return collections.pop(name, None) is not None
            case "PUT", "collections", name, "points":
                collections[name] += [
                    {"id": point["id"], "payload": point["payload"]} for point in body["points"]
                ]
            case "POST", "collections", name, "points", "scroll":
                return {"points": collections[name]}
            case "POST", "collections", name, "points", "query":
                return {"points": [p | {"score": 1, "version": 0} for p in collections[name]]}
        return DONE

    def log_message(self, *_):
        pass


@contextmanager
def qdrant_stand_in(key=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket.listen(128)
        server.key, server.collections, server.created = key, {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
