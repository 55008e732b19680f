from companion.recap.document import Recap
from companion.recap.dossier import Dossier


def tell(rules, steps, voice):
    return Recap(voice, dossier(rules, steps).result)


def dossier(rules, steps):
    return Dossier((), f"{steps[-1].after.players[steps[-1].seat]} took the last match")
