"""A long run as batches, each a process with its own deployment, seed, bound and verdict."""

import asyncio
import contextlib
import json
import os
import signal
import sys
import time

from tests.faults.verdict import failure

# For a batch to take down its deployment, once it has been told to stop.
_PARTING_SECONDS = 20


def sizes_of(faults, most):
    """As even as can be, so that no batch is too short for every kind."""
    count = -(-faults // most)
    return [len(range(number, faults, count)) for number in range(count)]


async def run_batches(folder, sizes, first_seed, options, seconds, at_once, tell):
    """The verdicts. A batch that has one in the folder is not run again."""
    folder.mkdir(parents=True, exist_ok=True)
    places = asyncio.Semaphore(at_once)

    async def verdict(seed, size):
        file = folder / f"seed-{seed}.json"
        async with places:
            if not file.exists():
                await _run_batch(file, seed, [f"--faults={size}", *options], seconds)
        found = json.loads(file.read_text())
        tell(f"seed {seed}: {len(found['strikes'])} faults, {len(found['problems'])} problems")
        return found

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(verdict(*each)) for each in enumerate(sizes, first_seed)]
    return [task.result() for task in tasks]


def save(verdict, file):
    """Whole or not at all."""
    draft = file.with_suffix(".draft")
    draft.write_text(json.dumps(verdict, indent=1))
    draft.rename(file)


async def _run_batch(file, seed, options, seconds):
    began, log = time.monotonic(), file.with_suffix(".log")
    command = [sys.executable, "-m", __package__, f"--seed={seed}", f"--verdict={file}", *options]
    with log.open("w") as output:
        batch = await asyncio.create_subprocess_exec(
            *command, stdout=output, stderr=output, start_new_session=True
        )
    try:
        cause = f"ended with status {await asyncio.wait_for(batch.wait(), seconds)}"
    except TimeoutError:
        cause = f"was stopped after {seconds:.0f} s"
    finally:
        await _end(batch)
    if not file.exists():
        save(failure(seed, time.monotonic() - began, f"the batch {cause}; see {log}"), file)


async def _end(batch):
    try:
        with contextlib.suppress(ProcessLookupError, TimeoutError):
            batch.terminate()
            await asyncio.wait_for(batch.wait(), _PARTING_SECONDS)
    finally:
        # The group is the batch's own, and has whatever it left behind.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(batch.pid, signal.SIGKILL)
