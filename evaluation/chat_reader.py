"""Scores the chat reader with a model that has no server: python -m evaluation.chat_reader FOLDER

Each run saves prompts in FOLDER, and lists those with no reply in FOLDER/unanswered.txt. Have the
model answer each NAME.prompt.txt in NAME.reply.json, and run it again until it prints the scores.
FOLDER holds no label.
"""

import argparse
import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.cli.check import wait_for
from companion.game import Json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.chat.model_trial import ModelTrial, samples
from companion.games.crimebox.arbiter.chat.reader import ChatReader
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, ChatError, ChatSettings
from evaluation.reply_files import ReplyFiles, serving_replies
from evaluation.score import DATA, read, score

DRAWN, SEED = 40, 0
CONTEXT = 32_000  # tokens


def story_sets() -> dict[str, list[Json]]:
    table = [story for file in sorted(DATA.glob("test/table-*.jsonl")) for story in read(file)]
    return {
        "table-style": Random(SEED).sample(table, DRAWN),
        "French and German": read(DATA / "languages.jsonl"),
    }


class Round:
    """Goes as far with each story as the replies allow."""

    def __init__(self, server: ReplyFiles, scratch: Path, offline: str) -> None:
        self._server, self._offline = server, offline
        self._chat = Chat(ChatSettings("reply-files", server.url, context=CONTEXT))
        self._trial = ModelTrial(self._chat, scratch)

    def try_model(self) -> list[str] | None:
        """The trial's report. None while a reply is missing."""
        for sample in samples():  # the trial itself would stop at the first
            with suppress(ChatError):
                sample.mistake(self._chat, None)
        if self._server.unanswered:
            return None
        mistakes = [f"  {sample.name}: {wrong}" for sample, wrong in self._trial.run() if wrong]
        return [f"Trial: {'passed' if self._trial.passed else 'failed'}", *mistakes]

    def ruling(self, story: Json) -> Json | None:
        """None while a reply is missing. The offline reader is slow, so it is asked last."""
        request, waiting = (
            RulingRequest(case_from_json(story["case"])),
            len(self._server.unanswered),
        )
        with suppress(ChatError):
            ChatReader(self._chat, request).first_look()
        if len(self._server.unanswered) > waiting:
            return None
        ruling = self._arbiter.rule_on(request).to_json()
        return None if len(self._server.unanswered) > waiting else ruling

    @cached_property
    def _arbiter(self) -> Arbiter:
        arbiter = wait_for(Arbiter("chat", self._chat, beside_chat=self._offline))
        arbiter.trial = self._trial
        return arbiter


def report(name: str, stories: list[Json], rulings: list[Json]) -> None:
    pairs = list(zip(stories, rulings, strict=True))
    wrong = [(s, r) for s, r in pairs if r["verdict"] != s["expect"]["verdict"]]
    read_by_chat = sum(ruling["reader"] == "chat" for ruling in rulings)
    print(f"\n{name}: {len(pairs) - len(wrong)} of {len(pairs)} right, {read_by_chat} read by chat")
    for figure, value in score(stories, rulings).items():
        print(f"  {figure:22}{value:.3f}")
    for story, ruling in wrong:
        raised = json.dumps([objection["about"] for objection in ruling["objections"]])
        print(f"  {story['id']}: {ruling['verdict']} {raised} {ruling['notice']}".rstrip())


def main(arguments: Sequence[str] | None = None) -> int:
    """1 while a reply is missing."""
    parser = argparse.ArgumentParser("python -m evaluation.chat_reader", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--offline", choices=("local", "words"), default="local")
    options, sets = parser.parse_args(arguments), story_sets()
    with serving_replies(options.folder) as server, TemporaryDirectory() as scratch:
        this = Round(server, Path(scratch), options.offline)
        trial = this.try_model()
        rulings = {name: [this.ruling(story) for story in told] for name, told in sets.items()}
    names = sorted({f"{prompt.name}\n" for prompt in server.unanswered})
    (listing := options.folder / "unanswered.txt").write_text("".join(names), "utf-8")
    if trial is None or names:
        print(f"{len(names)} prompts have no reply. They are listed in {listing}")
        return 1
    print("\n".join(trial))
    for name, told in sets.items():
        report(name, told, [ruling for ruling in rulings[name] if ruling])
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
