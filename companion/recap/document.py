"""A finished recap, and the two ways of writing it out."""

import re
from dataclasses import dataclass
from typing import Literal

# The ids are in users' databases.
VOICES = {"noir": "Noir", "newspaper": "Newspaper", "court": "Court report"}

_JOINER = "\u2060"  # invisible; escapes alone don't stop automatic links, emoji codes or MathJax
_JOINTS = re.compile(
    r"(?<=[@\\$])(?=\S)|(?<=:)(?=\S)(?!\d\d )|(?<=\w\.)(?=\w\w)|(?<=www\.)|(?<=/)(?=/)", re.I
)
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "[": "&#91;", "]": "&#93;"}  # \[ can be maths


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "quotation"]
    text: str  # only a quotation has line breaks
    speaker: str = ""  # the player whose own words a quotation holds


@dataclass(frozen=True)
class Recap:
    voice: str
    title: str
    standfirst: str = ""
    blocks: tuple[Block, ...] = ()
    by: str = ""  # the chat model that narrated it, if one did
    notice: str = ""  # why the chat model did not

    def markdown(self) -> str:
        parts = [f"# {_escaped(self.title)}"]
        if self.standfirst:
            parts.append(f"*{_escaped(self.standfirst)}*")
        parts += map(_markdown, self.blocks)
        credit = self.by and f"Narrated by {self.by}."
        parts += [f"*{_escaped(note)}*" for note in (credit, self.notice) if note]
        return "\n\n".join(parts) + "\n"

    def plain(self) -> str:
        """For reading aloud, so without the credit and the notice."""
        parts = [_stopped(line) for line in (self.title, self.standfirst) if line]
        for block in self.blocks:
            if block.kind == "quotation":
                parts.append(f"{block.speaker}: “{block.text}”")
            else:
                parts.append(_stopped(block.text) if block.kind == "heading" else block.text)
        return "\n\n".join(parts)


def _markdown(block: Block) -> str:
    if block.kind == "heading":
        return f"## {_escaped(block.text)}"
    if block.kind == "paragraph":
        return _escaped(block.text)
    lines = [*filter(str.strip, block.text.splitlines()), f"— {block.speaker}"]
    return "\n>\n".join(f"> {_escaped(line)}" for line in lines)


def _escaped(text: str) -> str:
    line = _JOINTS.sub(_JOINER, " ".join(text.split()))
    line = re.sub(r"[\\`*_#$~|^{}]|^[-+=:]", r"\\\g<0>", line)
    line = re.sub(r"^(\d+)([.)])", r"\1\\\2", line)
    return line.translate(str.maketrans(_ENTITIES))


def _stopped(line: str) -> str:
    """With a full stop, so that a voice pauses."""
    return line if line.endswith((".", "?", "!")) else f"{line}."
