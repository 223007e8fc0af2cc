import asyncio
from urllib.parse import urlsplit

import aiohttp
import numpy as np
import psutil

from audit.llm.calls import Answer
from audit.llm.channel import Channel
from audit.llm.embedder import Embedder
from audit.llm.gateway import Gateway
from audit.run.contract import Forgetful
from audit.run_folder.call_log import CallLog

REQUEST = {"messages": [{"role": "user", "content": "Hello"}]}


class Slow:
    calls = 0

    async def answer(self, request, number, fingerprint, wasted):
        self.calls += 1
        await asyncio.sleep(0.1)
        return Answer(reply={"content": "Fine"})


async def status(url):
    async with aiohttp.request("POST", f"{url}/chat/completions", json=REQUEST) as response:
        return response.status


def test_it_listens_on_loopback_and_serves_only_paths_that_it_issued():
    async def check():
        async with Gateway.start(None) as gateway:
            with gateway.url(Channel("job", Slow(), Forgetful())) as url:
                port = urlsplit(url).port
                sockets = psutil.Process().net_connections()
                assert {each.laddr.ip for each in sockets if each.laddr.port == port} == {
                    "127.0.0.1"
                }
                assert await status(url) == 200
                assert await status(f"http://127.0.0.1:{port}/guessed/v1") == 404
            assert await status(url) == 404

    asyncio.run(check())


def test_a_framework_that_asks_again_while_waiting_buys_one_reply():
    async def check(model):
        async with Gateway.start(None) as gateway:
            with gateway.url(Channel("job", model, Forgetful())) as url:
                return await asyncio.gather(status(url), status(url))

    model = Slow()
    assert (asyncio.run(check(model)), model.calls) == ([200, 200], 1)


def test_embeddings_carry_meaning():
    embed = Embedder().embed
    question = embed("Where does the user live?")
    assert question.shape == (384,)
    assert np.isclose(np.linalg.norm(question), 1)
    assert question @ embed("User lives in Pasadena") > question @ embed("Soup needs salt") + 0.3


def test_a_reply_that_comes_after_the_framework_gave_up_stays_paid_for(tmp_path):
    async def time_out(channel):
        await channel.ask(REQUEST)
        late = asyncio.create_task(channel.ask({"messages": [{"role": "user", "content": "Hi"}]}))
        await asyncio.sleep(0)
        channel.fail(TimeoutError())
        await late

    log = CallLog(tmp_path)
    channel = Channel("job", Slow(), log)
    asyncio.run(time_out(channel))
    channel.reject_replies("Request timed out.")
    assert [call.number for call in log.reusable("job")] == [2]


def test_a_bad_reply_that_a_crash_left_unmarked_is_bought_again(tmp_path):
    first = Channel("job", Slow(), Forgetful())
    asyncio.run(first.ask(REQUEST))
    log = CallLog(tmp_path)
    log.save(first.calls[0].model_copy(update={"finish_reason": "length"}), REQUEST["messages"])

    model = Slow()
    asyncio.run(Channel("job", model, log).ask(REQUEST))
    assert model.calls == 1
    (kept,) = log.reusable("job")
    assert kept.finish_reason != "length"
