from companion.ui.presentation import GamePages, Presentation
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import Button, prompt, show


def show_game(screen):
    heap = screen.view()
    show("toy/heap", "heap", matches=heap.matches)
    takes = screen.legal_actions(heap.turn)
    buttons = [Button(f"Take {take.matches}", screen.tap(heap.turn, take)) for take in takes]
    prompt("takes", "", buttons=buttons, taps=screen.taps)
    if not heap.matches:
        show_afterwards(screen)


MATCHES = Presentation(
    "Take the last match.",
    "gavel",
    show_game,
    caption=lambda name, take, heap: f"{name} takes {take.matches}",
    headline=lambda heap: f"A heap of {heap.matches}",
)
PAGES = GamePages({"matches": MATCHES})
