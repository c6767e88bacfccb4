import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.work_queue import Priority, TooBusy, WorkQueue

MOVE, HINT, REVIEW = Priority


async def enter(turns, order, name, priority):
    async with turns.take(person=None, priority=priority):
        order.append(name)


async def test_urgent_tasks_go_first_and_have_a_queue_of_their_own():
    turns, order = WorkQueue(size=1, queue=2), []
    async with turns.take(person=None, priority=MOVE):
        names = ["review 1", "review 2", "move 1", "move 2"]
        tasks = [
            asyncio.create_task(enter(turns, order, name, MOVE if "move" in name else REVIEW))
            for name in names
        ]
        await asyncio.sleep(0)
        with pytest.raises(TooBusy):
            await enter(turns, order, "review 3", REVIEW)
    await asyncio.gather(*tasks)
    assert order == ["move 1", "move 2", "review 1", "review 2"]


@pytest.mark.parametrize("moment", ["while waiting", "just before its turn", "just after its turn"])
async def test_a_cancelled_task_takes_no_turn_with_it(moment):
    turns, order = WorkQueue(size=1, queue=2), []
    async with turns.take(person=None, priority=MOVE):
        first, second = (asyncio.create_task(enter(turns, order, name, MOVE)) for name in "ab")
        await asyncio.sleep(0)
        if moment != "just after its turn":
            first.cancel()
        if moment == "while waiting":
            await asyncio.sleep(0)
    first.cancel()
    await asyncio.wait_for(second, 60)
    await asyncio.wait_for(enter(turns, order, "c", MOVE), 60)
    assert order == ["b", "c"]


async def served(requests, queue=100):
    """Of (person, priority) pairs that all wait together: the indices as served, and those refused."""
    turns, order = WorkQueue(1, queue), []

    async def ask(index, person, priority):
        async with turns.take(person=person, priority=priority):
            order.append(index)

    async with turns.take(person=None, priority=MOVE):
        tasks = [asyncio.create_task(ask(index, *it)) for index, it in enumerate(requests)]
        await asyncio.sleep(0)
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    return order, [index for index, it in enumerate(outcomes) if isinstance(it, TooBusy)]


async def test_people_go_in_turn_and_each_ones_oldest_first():
    assert await served([(person, MOVE) for person in (1, 1, 1, 2, 2, 3)]) == ([0, 3, 5, 1, 4, 2], [])


async def test_moves_go_before_hints_before_reviews():
    assert await served([(1, REVIEW), (2, HINT), (3, MOVE)]) == ([2, 1, 0], [])


async def test_a_flood_of_moves_starves_neither_hints_nor_reviews():
    order, _ = await served([(1, HINT)] * 3 + [(2, REVIEW)] * 3 + [(3, MOVE)] * 50)
    assert [order.index(it) for it in range(6)] == [8, 17, 26, 9, 18, 27]


async def test_a_full_backlog_refuses_only_its_owner_at_that_priority():
    _, refused = await served([(1, HINT)] * 3 + [(2, HINT)] * 2 + [(1, MOVE)], queue=2)
    assert refused == [2]


async def test_a_crowd_leaves_room_for_newcomers_but_is_bounded():
    backlogs = [(person, MOVE) for person in range(9) for _ in range(2)]
    newcomers = [(person, MOVE) for person in range(100, 356)]
    _, refused = await served(backlogs + newcomers, queue=2)
    assert refused == [17, 18 + 255]


async def test_more_reviews_at_once_earn_no_larger_share():
    turns, order = WorkQueue(1, 10), []

    async def review(person):
        for _ in range(5):
            async with turns.take(person=person, priority=REVIEW):
                order.append(person)
                await asyncio.sleep(0)

    await asyncio.gather(*map(review, [1, 1, 1, 1, 2]))
    assert order[:10] == [1, 2] * 5


@given(st.lists(st.tuples(st.integers(1, 4), st.sampled_from(Priority)), max_size=40))
def test_all_are_served_and_nobody_twice_while_another_waits(requests):
    order, _ = asyncio.run(served(requests))
    assert sorted(order) == list(range(len(requests)))
    for priority in Priority:
        rounds = [requests[:it].count(requests[it]) for it in order if requests[it][1] is priority]
        assert rounds == sorted(rounds)


@pytest.mark.parametrize("priority", Priority)
async def test_one_persons_tasks_leave_a_place_for_others(priority):
    turns, inside, may_end = WorkQueue(2, 10, each=1), [], asyncio.Event()

    async def hold(person, priority):
        async with turns.take(person=person, priority=priority):
            inside.append(person)
            assert inside.count(person) == 1
            await may_end.wait()
            await asyncio.sleep(0)
            inside.remove(person)

    tasks = [asyncio.create_task(hold(*it)) for it in ((1, MOVE), (1, priority), (1, priority), (2, REVIEW))]
    await asyncio.sleep(0)
    assert inside == [1, 2]
    may_end.set()
    await asyncio.gather(*tasks)
