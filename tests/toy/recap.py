from companion.recap.document import Recap
from companion.recap.dossier import Dossier
from companion.recap.short import fitted


def tell(rules, steps, voice):
    return Recap(voice, dossier(rules, steps).result)


def tell_short(rules, steps, voice):
    return fitted(voice, dossier(rules, steps).result, (), "Over")


def dossier(rules, steps):
    return Dossier((), f"{steps[-1].after.players[steps[-1].seat]} took the last match")
