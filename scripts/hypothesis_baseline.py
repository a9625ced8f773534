"""What a team might write in place of the fuzzer: Hypothesis on guards, decorators and generators.

It prints how many programs a second it checks against a small model. scripts/bench runs it.
"""

import time
from collections.abc import Iterator
from typing import Any

import torch
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

EXAMPLES = 4000
GUARDS = {
    "no_grad": (torch.no_grad, False),
    "enable_grad": (torch.enable_grad, True),
    "set_off": (lambda: torch.set_grad_enabled(False), False),
    "set_on": (lambda: torch.set_grad_enabled(True), True),
    "inference": (torch.inference_mode, False),
}

# None is a probe. Anything else is a use, a guard, and the block that the guard covers.
Block = list[Any]
USES = st.sampled_from(["block", "function", "generator"])
BLOCKS = st.recursive(
    st.lists(st.none(), max_size=2),
    lambda inner: st.lists(
        st.none() | st.tuples(USES, st.sampled_from(sorted(GUARDS)), inner), max_size=4
    ),
    max_leaves=8,
)


def expected(block: Block, mode: bool) -> Iterator[bool]:
    for step in block:
        if step is not None:
            yield from expected(step[2], GUARDS[step[1]][1])
        yield mode


def run_guarded(use: str, guard: Any, body: Block, seen: list[bool]) -> None:
    def rows() -> Iterator[None]:
        run(body, seen)
        yield

    if use == "block":
        with guard:
            run(body, seen)
    elif use == "function":
        guard(run)(body, seen)
    else:
        list(guard(rows)())


def run(block: Block, seen: list[bool]) -> None:
    for step in block:
        if step is not None:
            run_guarded(step[0], GUARDS[step[1]][0](), step[2], seen)
        seen.append(torch.is_grad_enabled())


def programs_a_second() -> float:
    checked = []

    def check(block: Block) -> None:
        seen: list[bool] = []
        run(block, seen)
        assert seen == list(expected(block, True))
        checked.append(True)

    options = settings(
        max_examples=EXAMPLES, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    test = seed(1)(options(given(BLOCKS)(check)))
    started = time.perf_counter()
    test()
    return len(checked) / (time.perf_counter() - started)


if __name__ == "__main__":
    print(programs_a_second())
