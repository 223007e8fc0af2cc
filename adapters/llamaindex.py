# /// adapter
# name = "llamaindex"
# about = "LlamaIndex's fact extraction memory block"
# package = "llama-index-core"
# requires = ["llama-index-llms-openai-like"]
# versions = ["0.14.26"]
# instructions = true
# embeds = false
# settings = ["max_facts", "fact_extraction_prompt_template", "fact_condense_prompt_template"]
# choices = [
#     """Its fact block is called directly, after each turn. In an application it runs only \
#     when the chat history overflows, so a short chat stores no facts at all.""",
# ]
# memory_mb = 300
# disk_mb = 200
# estimates = [{ calls = 1, input_tokens = 260, output_tokens = 60 }]
# ///
"""LlamaIndex, through `FactExtractionMemoryBlock`, which keeps its facts in a list."""

import re
from datetime import datetime

from llama_index.core.llms import ChatMessage
from llama_index.core.memory import FactExtractionMemoryBlock
from llama_index.core.prompts import RichPromptTemplate
from llama_index.llms.openai_like import OpenAILike

from .protocol import PATIENCE_SECONDS, Json, Message, Setup, Stored
from .tls import trust_one_certificate

_NO_FACTS = re.compile(r"<facts>\s*(<!--.*?-->\s*)?</facts>|<facts ?/>", re.DOTALL)

trust_one_certificate()


class Store:
    def __init__(self, setup: Setup) -> None:
        model = OpenAILike(
            model=setup.model,
            api_base=setup.base_url,
            api_key=setup.api_key,
            is_chat_model=True,
            timeout=PATIENCE_SECONDS,
        )
        self._block = FactExtractionMemoryBlock(llm=model, **setup.config)
        if setup.instructions:  # the hook replaces the prompt, so they go after the block's own
            self._block.fact_extraction_prompt_template = _followed_by(
                self._block.fact_extraction_prompt_template, setup.instructions
            )

    async def write(self, said: str, when: datetime) -> None:
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        await self._block.aput(
            [ChatMessage(role=m["role"], content=m["content"]) for m in messages]
        )

    def prefill(self, notes: list[str], when: datetime) -> None:
        self._block.facts.extend(notes)

    def memories(self) -> list[str]:
        return list(self._block.facts)

    def recall(self, question: str) -> list[str]:
        """There is no search: every fact goes into the prompt."""
        return self.memories()

    def update(self, old: Stored, new: Stored) -> None:
        self._block.facts[self._block.facts.index(old["text"])] = new["text"]

    def check_reply(self, request: Json, reply: Json) -> None:
        """The block keeps whatever stands between two tags, and passes over all else."""
        text = reply.get("content") or ""
        opened = text.count("<fact>")
        if opened != text.count("</fact>") or text.count("<facts>") > text.count("</facts>"):
            raise ValueError("its tags do not pair up")
        if not opened and not _NO_FACTS.search(text):
            raise ValueError("it has neither a <fact> nor an empty <facts>")


def _followed_by(template: RichPromptTemplate, instructions: str) -> RichPromptTemplate:
    """They go in as a value, so that no brace of theirs is read as part of the template."""
    if isinstance(template, RichPromptTemplate):
        longer = RichPromptTemplate(template.template_str + "\n\n{{ remedy | safe }}")
    else:
        longer = type(template)(template.get_template() + "\n\n{remedy}")
    return longer.partial_format(remedy=instructions)
