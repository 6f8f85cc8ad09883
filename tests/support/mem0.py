"""Mem0 on loopback: a double of the hosted API, and the self-hosted routes over a real Memory."""

import threading
import uuid

KEY = "m0-test-key-123"


class HostedMem0:
    def __init__(self):
        self.memories = []
        self.requests = []
        self.interfere = lambda request: None
        self.is_slow = False
        """Extractions wait for `finish`."""
        self.events, self._queue = {}, {}

    def finish(self, status="SUCCEEDED"):
        for event, memory in self._queue.items():
            self.events[event] = status
            if status == "SUCCEEDED":
                self.keep(*memory)
        self._queue.clear()

    def texts(self):
        return [item["memory"] for item in self.memories]

    def keep(self, user_id, text, metadata=None):
        item = {"id": uuid.uuid4().hex, "memory": text, "user_id": user_id, "metadata": metadata}
        self.memories.append(item | {"created_at": "2025-01-05T10:00:00Z", "score": 0.5})

    def __call__(self, request):
        self.requests.append(request)
        if request.headers["Authorization"] != f"Token {KEY}":
            return 401, {"detail": f"Invalid key {request.headers['Authorization']}"}
        return self.interfere(request) or self.route(request)

    def route(self, request):
        body = request.body
        match request.method, request.path.strip("/").split("/"):
            case "GET", ["v1", "ping"]:
                return 200, {"org_id": "o", "project_id": "p", "user_email": "a@example.com"}
            case "POST", ["v3", "memories", "add"]:
                text = body["messages"][0]["content"]
                if not body["infer"]:
                    self.keep(body["user_id"], text, body["metadata"])
                    return 200, {"results": []}
                event = uuid.uuid4().hex
                self.events[event] = "PENDING"
                self._queue[event] = (body["user_id"], f"Extracted: {text}", body["metadata"])
                if not self.is_slow:
                    self.finish()
                return 200, {"event_id": event, "status": "PENDING"}
            case "GET", ["v1", "event", event] if event in self.events:
                return 200, {"id": event, "status": self.events[event]}
            case "POST", ["v3", "memories", *_]:
                own = [
                    item
                    for item in self.memories
                    if item["user_id"] == body["filters"]["user_id"]
                    and (body.get("include_merged") or not item.get("merged"))
                ]
                return 200, {"results": own, "next": None}
            case "DELETE", ["v1", "memories", *one]:
                key, value = ("id", one[0]) if one else ("user_id", request.query["user_id"])
                self.memories[:] = [item for item in self.memories if item[key] != value]
                return 200, {"event_id": "e"}
        return 404, {"detail": "Not found"}


def local_memory(folder, models_url):
    from mem0 import Memory

    model = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": models_url}}
    store = {"path": str(folder / "qdrant"), "embedding_model_dims": 256}
    return Memory.from_config(
        {
            "llm": model,
            "embedder": model,
            "vector_store": {"provider": "qdrant", "config": store},
            "history_db_path": str(folder / "history.db"),
        }
    )


def self_hosted(memory):
    """The key is not an admin's, so deleting a whole user at once is forbidden."""
    lock = threading.Lock()

    def respond(request):
        if request.headers["X-API-Key"] != KEY:
            return 401, {"detail": "Invalid API key"}
        with lock:
            match request.method, request.path.split("/")[1:]:
                case "GET", ["configure"]:
                    return 200, {}
                case "POST", ["memories"]:
                    return 200, memory.add(**request.body)
                case "POST", ["search"]:
                    return 200, memory.search(**request.body)
                case "GET", ["memories"]:
                    filters = {"user_id": request.query["user_id"]}
                    return 200, memory.get_all(filters=filters, top_k=int(request.query["top_k"]))
                case "DELETE", ["memories"]:
                    return 403, {"detail": "Admin role required"}
                case "DELETE", ["memories", memory_id]:
                    return 200, memory.delete(memory_id)
        return 404, {"detail": "Not Found"}

    return respond
