"""Runs in mem0's own environment: feeds messages through each recipe, and prints its lines."""

import json
import site
import sys

import time_machine
from mem0.embeddings.mock import MockEmbeddings
from mem0.utils import spacy_models

job = json.load(sys.stdin)
# mem0 looks for spaCy once. If it found audit's, it would download a model for it.
assert spacy_models.get_nlp_full() is None and spacy_models.get_nlp_lemma() is None
site.addsitedir(job["packages"])

endpoint = {"openai_base_url": job["url"], "api_key": "unused"}
config = {
    "llm": {"provider": "openai", "config": endpoint | {"model": "writer"}},
    "embedder": {"provider": "openai", "config": endpoint},
    "history_db_path": ":memory:",
    "custom_instructions": job["own_prompt"],
}

lines = {}
for name, recipe in job["recipes"].items():
    # On disk, as by default, where only one Memory at a time can open it.
    store = {"provider": "qdrant", "config": {"path": name, "embedding_model_dims": 10}}
    application = {"config": config | {"vector_store": store}}
    exec(job["recipes"]["none"] + ("" if name == "none" else recipe), application)
    application["memory"].embedding_model = MockEmbeddings()  # The stand-in serves only chat.
    for text, metadata in job["older"]:
        application["memory"].add(text, user_id=name, metadata=metadata, infer=False)
    for day, message in job["turns"]:
        with time_machine.travel(f"{day} 12:00Z"):
            application["remember"](name, message)
    with time_machine.travel(f"{job['today']} 12:00Z"):
        lines[name] = application["recall"](name, job["question"])
print(json.dumps(lines))
