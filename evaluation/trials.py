"""Acquittal rates in simulated trials: python -m evaluation.trials [--trials N] [--seed N]"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tqdm import tqdm

from companion.computer.simulation import play_out
from companion.games.crimebox.arbiter.arbiter import READERS, Arbiter
from companion.games.crimebox.computer import choose, habits, prosecutor
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.actions import Action, Rule, Tell
from companion.games.crimebox.rules.roles import PROSECUTOR, ROLES
from companion.games.crimebox.rules.trial import TRIAL, State, View

FIRST_SEED = 900_000


@dataclass(frozen=True)
class Result:
    acquitted: bool
    raised: bool  # the defence asked about the planted flaw


def try_case(arbiter: Arbiter, seed: int, *, flawed: bool) -> Result:
    """A four-player trial, in which only the kind of indictment is imposed."""

    def computer(view: View, seat: int, legal: Sequence[Action], random: Random) -> Action | None:
        if view.court and view.roles[seat] == PROSECUTOR and Tell() in legal:
            return Tell(prosecutor.indictment(view.board, view.court.accused, slips=flawed))
        return choose(view, seat, legal, random)

    def read(state: State) -> Action | None:
        answer = CrimeboxReferee(arbiter).answer(TRIAL, state)
        return answer if isinstance(answer, Rule) else None

    setup = TRIAL.set_up(ROLES, seed)
    *_, last = TRIAL.replay(setup, play_out(TRIAL, setup, computer, Random(seed), read=read))
    if (court := last.after.court) is None:
        raise RuntimeError(f"The trial of seed {seed} never came to court.")
    flaw = habits.solution(court.board, court.accused, slips=flawed).flaw
    asked = {exchange.about for exchange in court.exchanges if exchange.side == "defence"}
    return Result(not court.convicted, raised=flaw is not None and flaw.card in asked)


def rate(results: Sequence[Result]) -> str:
    acquitted = sum(result.acquitted for result in results)
    return f"{acquitted} of {len(results)}" + (
        f" ({acquitted / len(results):.0%})" if results else ""
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evaluation.trials", description=__doc__)
    parser.add_argument("--trials", type=int, default=30, help="of each kind")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first trial")
    parser.add_argument("--reader", choices=READERS, default=READERS[0])
    options = parser.parse_args(arguments)
    if options.trials < 1:
        parser.error("--trials must be at least 1")
    arbiter = Arbiter(options.reader)
    arbiter.wait(None)
    if arbiter.readiness.cause:
        sys.exit(f"The {options.reader} reader could not be loaded: {arbiter.readiness.cause}")
    seeds = range(options.seed, options.seed + options.trials)
    sound, flawed = (
        [try_case(arbiter, seed, flawed=kind) for seed in tqdm(seeds, disable=None)]
        for kind in (False, True)
    )
    print(f"Acquitted, with the {options.reader} reader")
    print(f"  sound indictment          {rate(sound)}")
    print(f"  planted flaw, raised      {rate([r for r in flawed if r.raised])}")
    print(f"  planted flaw, not raised  {rate([r for r in flawed if not r.raised])}")


if __name__ == "__main__":
    main()
