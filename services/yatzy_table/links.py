"""Each event points at a few earlier ones, so that any is found in a logarithmic number of reads.

Version 12 (1100 in binary) points at 11, 10 and 8: the one before it, and that with its lowest set
bit cleared, again and again. No consumer is needed, and no scan of other tables' events.
"""

from yatzy_table.store import Stored


def links_after(last: Stored) -> list[int]:
    """The links of the event that follows `last`."""
    inherited = last.event.links
    kept = last.event.table.version.bit_count() - 1
    return [last.sequence, *inherited[len(inherited) - kept :]]


def linked_sequences(stored: Stored) -> dict[int, int]:
    """Stream sequences by version."""
    sequences = {}
    version = stored.event.table.version - 1
    for sequence in stored.event.links:
        sequences[version] = sequence
        version &= version - 1
    return sequences
