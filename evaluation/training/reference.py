"""Records what the shipped adapter answers in PyTorch: python -m evaluation.training.reference

A test, which has no PyTorch, holds the compiled graph to this.
"""

import hashlib
import json

import torch

from companion.games.crimebox.arbiter.model.layout import encode, lay_out
from companion.games.crimebox.arbiter.model.probes import Script
from companion.games.crimebox.arbiter.model.weights import ADAPTER, checkpoint, tokenizer
from companion.games.crimebox.casefile import case_from_json
from evaluation.score import DATA, read
from evaluation.training.network import Network
from evaluation.training.train import load_adapter


def main() -> None:
    network, words = Network(checkpoint()), tokenizer()
    load_adapter(network, ADAPTER)
    case = case_from_json(read(DATA / "dev/table-deck.jsonl")[1]["case"])
    script = Script(case.board)
    lines, probes = [script.line(s) for s in script.cast.read(case.story)], script.probes()
    layout = lay_out(words, script.heading(), [encode(words, line) for line in lines], probes)
    with torch.no_grad():
        outputs, _, cited = network(layout)
    record = {
        "adapter": hashlib.sha256(ADAPTER.read_bytes()).hexdigest(),
        "heading": script.heading(),
        "lines": lines,
        "probes": [[probe.topic, probe.about, probe.text] for probe in probes],
        "outputs": outputs.double().round(decimals=2).tolist(),
        "cited": cited.double().softmax(1).round(decimals=2).tolist(),
    }
    (DATA / "network-outputs.json").write_text(json.dumps(record) + "\n", "utf-8")


if __name__ == "__main__":
    main()
