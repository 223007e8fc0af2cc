"""The pace that is found against simulated servers."""

import asyncio
import random

from audit.llm.throttle import CEILING, Throttle


def most_in_flight(seconds_at):
    """With endless work, against a server that takes `seconds_at(calls in flight)`."""

    async def simulate():
        throttle = Throttle(None)
        waiting = [asyncio.create_task(throttle.calls.enter()) for _ in range(3000)]
        await asyncio.sleep(0)
        most = 0
        for _ in waiting:
            most = max(most, throttle.calls.inside)
            throttle.answered(seconds_at(throttle.calls.inside))
            throttle.calls.leave()
        return most

    return asyncio.run(simulate())


def test_it_rises_while_a_provider_keeps_up_however_uneven_its_replies():
    noise = random.Random(0)
    assert most_in_flight(lambda calls: 5 * noise.lognormvariate(0, 0.7)) == CEILING


def test_it_stops_rising_at_a_server_that_only_queues():
    assert most_in_flight(lambda calls: 0.5 * calls) < CEILING / 3
