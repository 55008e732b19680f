from companion.entry import GameEntry
from tests.toy import recap
from tests.toy.rules import MATCHES

ENTRY = GameEntry(MATCHES.name, [MATCHES], lambda view, seat, legal, luck: legal[-1], recap)
