"""How long NATS itself takes to replace a leader, by its nodes' monitoring."""

import asyncio
import contextlib
import time

_LOOK_SECONDS = 0.1


class Election:
    """Begins as a node is struck. `seconds` is None until all that it led has a live leader."""

    def __init__(self, deployment, struck):
        self.seconds = None
        self._deployment, self._struck, self._struck_process = deployment, struck, struck.popen
        self._began = time.monotonic()
        self.watching = asyncio.create_task(self._watch())

    async def _watch(self):
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if await asyncio.to_thread(self._all_are_led):
                self.seconds = time.monotonic() - self._began
                return

    def _all_are_led(self):
        """Only a node's word about itself counts, as followers go on naming a leader that died."""
        groups, led = set(), set()
        for number, node in enumerate(self._deployment.nodes):
            if node is self._struck and node.popen is self._struck_process:
                continue
            with contextlib.suppress(OSError):
                leaders = leaders_in(self._deployment.streams_on(node))
                groups |= set(leaders)
                led |= {group for group, leader in leaders.items() if leader == str(number)}
        return bool(groups) and groups == led


def leaders_in(streams):
    groups = {(name,): stream for name, stream in streams.items()}
    for name, stream in streams.items():
        groups |= {(name, it["name"]): it for it in stream.get("consumer_detail", ())}
    return {group: detail.get("cluster", {}).get("leader") for group, detail in groups.items()}
