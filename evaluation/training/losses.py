"""How far the network's outputs are from a telling's lessons."""

from collections import defaultdict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from companion.games.crimebox.arbiter.model.probes import ANSWERS, ENDINGS, OUTPUTS, TRAITS
from evaluation.training.lessons import Lesson


def losses(
    lessons: list[Lesson], outputs: Tensor, looked: Tensor, cited: Tensor
) -> dict[str, Tensor]:
    answers, endings, handlers, traits = outputs.split([*map(len, OUTPUTS)], 1)
    parts: dict[str, list[Tensor]] = defaultdict(list)
    for i, lesson in enumerate(lessons):
        right = [ANSWERS.index(answer) for answer in lesson.answers]
        loss = -answers[i].log_softmax(0)[right].logsumexp(0)
        parts[lesson.probe.topic].append(lesson.weight * loss)
        if lesson.lines:
            relevant = sorted({*lesson.lines, *lesson.overruled})
            stress = max(lesson.weight, 1.0)
            parts["look"].append(-0.15 * stress * looked[i].log_softmax(0)[relevant].mean())
            parts["cite"].append(-0.12 * stress * cited[i].log_softmax(0)[lesson.lines].mean())
        if lesson.ending:
            parts["ending"].append(-0.5 * endings[i].log_softmax(0)[ENDINGS.index(lesson.ending)])
        if lesson.handlers:
            touched = torch.tensor(lesson.handlers, dtype=torch.float)
            parts["handlers"].append(0.5 * binary_cross_entropy_with_logits(handlers[i], touched))
        for name, (holds, weight) in lesson.traits.items():
            score, target = traits[i, TRAITS.index(name)], torch.tensor(float(holds))
            parts[name].append(weight * binary_cross_entropy_with_logits(score, target))
    return {name: torch.stack(values).sum() for name, values in parts.items()}
