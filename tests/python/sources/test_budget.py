import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from loaders.core.errors import CancelledError, ScopeError
from loaders.sources import ByteBudget

NEVER = threading.Event()


def queue(pool, budget, size, cancel, granted):
    def reserve():
        with budget.reserve(size, cancel):
            granted.append(size)

    ahead = budget.waiting
    future = pool.submit(reserve)
    while budget.waiting == ahead and not future.done():
        time.sleep(0.001)
    return future


def test_a_small_reservation_does_not_overtake_a_large_one():
    budget, granted = ByteBudget(10), []
    with ThreadPoolExecutor(2) as pool, budget.reserve(5, NEVER):
        queue(pool, budget, 10, NEVER, granted)
        queue(pool, budget, 1, NEVER, granted)
        assert granted == []
    assert granted == [10, 1]


def test_a_cancelled_waiter_lets_the_next_one_through():
    budget, granted, cancel = ByteBudget(10), [], threading.Event()
    with ThreadPoolExecutor(2) as pool, budget.reserve(5, NEVER):
        large, small = queue(pool, budget, 10, cancel, granted), queue(pool, budget, 1, NEVER, granted)
        cancel.set()
        assert isinstance(large.exception(20), CancelledError)
        small.result(20)
    assert (granted, budget.reserved) == ([1], 0)


def test_what_can_never_fit_is_refused():
    with pytest.raises(ScopeError, match="11 bytes.*--max-inflight-bytes"), ByteBudget(10).reserve(11, NEVER):
        pass


def test_the_limit_holds_and_failures_give_their_bytes_back():
    budget, holding, totals = ByteBudget(100), [], []

    def work(size):
        with budget.reserve(size, NEVER):
            holding.append(size)
            time.sleep(0)
            totals.append(sum(holding.copy()))
            holding.remove(size)
            if size % 3 == 0:
                raise RuntimeError

    with ThreadPoolExecutor(8) as pool:
        pool.map(work, random.Random(3).choices(range(101), k=300))
    assert len(totals) == 300
    assert max(totals) <= 100
    assert budget.reserved == 0
