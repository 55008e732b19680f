"""How far the network's outputs are from a telling's lessons."""

from collections import defaultdict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from companion.games.crimebox.arbiter.model.probes import (
    ANSWERS,
    ASKED_TWICE,
    ENDINGS,
    OUTPUTS,
    TRAITS,
)
from companion.games.crimebox.arbiter.model.shape import HIDDEN
from evaluation.training.lessons import Lesson


def losses(
    lessons: list[Lesson], outputs: Tensor, looked: Tensor, cited: Tensor
) -> dict[str, Tensor]:
    answers, endings, handlers, traits = outputs.split([*map(len, OUTPUTS)], 1)
    parts: dict[str, list[Tensor]] = defaultdict(list)
    for i, lesson in enumerate(lessons):
        allowed, lines, sought = _in_sight(lesson, looked[i])
        right = [ANSWERS.index(answer) for answer in allowed]
        loss = -answers[i].log_softmax(0)[right].logsumexp(0)
        parts[lesson.probe.topic].append(lesson.weight * loss)
        if lines:
            stress = max(lesson.weight, 1.0)
            hard_to_find = 2 if lesson.probe.topic == "against" else 1
            found = looked[i].log_softmax(0)[sought].mean()
            parts["look"].append(-0.15 * stress * hard_to_find * found)
            parts["cite"].append(-0.12 * stress * cited[i].log_softmax(0)[lines].mean())
        if lesson.ending:
            parts["ending"].append(-0.5 * endings[i].log_softmax(0)[ENDINGS.index(lesson.ending)])
        if lesson.handlers:
            touched = torch.tensor(lesson.handlers, dtype=torch.float)
            parts["handlers"].append(0.5 * binary_cross_entropy_with_logits(handlers[i], touched))
        for name, (holds, weight) in lesson.traits.items():
            score, target = traits[i, TRAITS.index(name)], torch.tensor(float(holds))
            parts[name].append(weight * binary_cross_entropy_with_logits(score, target))
    return {name: torch.stack(values).sum() for name, values in parts.items()}


def _in_sight(lesson: Lesson, looked: Tensor) -> tuple[tuple[str, ...], list[int], list[int]]:
    """The right answers, the lines to cite and the lines to look at, given what the probe saw.

    Of a card that is told in one line and broken in another, the first probe answers for the line
    that it looks at, and the `against` probe for the rest.
    """
    if lesson.probe.topic == "against":
        lines = [line for line in lesson.lines if looked[line] > HIDDEN / 2]
        return lesson.answers if lines or not lesson.lines else ANSWERS, lines, lines
    told = [line for line in lesson.overruled if line not in lesson.lines]
    if told and lesson.probe.topic in ASKED_TWICE:
        if int(looked.argmax()) in lesson.lines:
            return lesson.answers, lesson.lines, told
        return ("yes", "no"), told, told
    return lesson.answers, lesson.lines, sorted({*lesson.lines, *lesson.overruled})
