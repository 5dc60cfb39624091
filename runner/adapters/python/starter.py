#!/usr/bin/env python3
"""An adapter to copy. It adapts toy_engine.py, and each numbered part is a job that yours will have too.

    dune-rules run --engine "python3 starter.py"

An adapter translates, and never decides a rule: what it makes up, the engine gets the credit for.
"""

from __future__ import annotations

import copy
import re
from typing import Any

import toy_engine as toy
from protocol import Adapter, Forces, Held, Json, Place, Refused, StackedDeck, Standing, Unsupported, only_keys, serve

# 1. Names. The protocol speaks in the ids of sources/data/, and numbers the sectors from 1.


def to_id(name: str) -> str:
    return re.sub(r"[^a-z]+", "-", name.lower().replace("'", "")).strip("-")


ALL_LEADERS = [leader for leaders in toy.LEADERS.values() for leader in leaders]
NAMES = {to_id(name): name for name in [*toy.HOUSES, *toy.LANDS, *toy.TREACHERY_CARDS, *ALL_LEADERS, toy.WORM]}


def to_name(id_: str) -> str:
    if id_ not in NAMES:
        raise Unsupported(f"the engine has no {id_}")
    return NAMES[id_]


def to_ids(names: list[str]) -> list[str]:
    return [to_id(name) for name in names]


# 2. Chance. A scenario names what is drawn, so the engine's shuffle gives way to stacked decks.


class StackedGame(toy.Game):
    def __init__(self, start: Json) -> None:
        deal, seated = start["deal"], [faction for faction, _ in start["factions"]]

        def round_the_table(key: str) -> list[str]:
            """The toy deals to each house in turn, in the order in which it was given them."""
            return [card for faction in seated for card in deal.get(key, {}).get(faction, [])]

        named = {
            "traitors": round_the_table("traitors"),
            "treachery": round_the_table("hands") + deal.get("treachery", []),
            "spice": deal.get("spice", []),
        }
        self.stacks = {deck: StackedDeck(map(to_name, cards)) for deck, cards in named.items()}
        super().__init__({to_name(faction): sector - 1 for faction, sector in start["factions"]}, start["turns"])

    def shuffle(self, deck: str, cards: list[str]) -> None:
        self.decks[deck] = self.stacks[deck].arrange(cards, undrawn=len(self.decks[deck]))


# Each point at which the engine waits, as a phase and a prompt of docs/reference/prompts.md.
STEPS = {
    "TRAITORS": ("traitors", "keep-traitor"),
    "STORM": ("storm", "dial"),
    "AUCTION": ("bidding", "bid"),
    "REVIVAL": ("revival", "revival"),
    "LANDING": ("shipment", "shipment"),
    "LANDED": ("shipment", "shipment"),
}


class Starter(Adapter):
    # 3. Declare what the engine has, and its habits. The runner bridges a habit, and skips what needs more.
    HELLO = {
        "name": "Python starter",
        "games": ["basic"],
        "factions": to_ids(list(toy.HOUSES)),
        "decks": ["base"],
        "views": [
            *["turn", "phase", "storm", "order", "board", "auction.bid", "auction.bidder", "auction.remaining"],
            *[f"factions.*.{key}" for key in ["spice", "hand", "hand-size", "reserves", "tanks"]],
        ],
        "phase-starts": False,  # The toy runs from one phase into the next,
        "prompts": sorted({prompt for _, prompt in STEPS.values()}),  # and stops only here.
        "secrets": False,  # It hides nothing. To mask values here would test the adapter.
        "named-chance": True,  # Have every draw named in `start.deal`.
        "saves": True,  # The game can be pickled, which spares the runner many a replay.
        "unclaimed": ["setup.decks"],  # The adapter orders the decks, so the engine gets no credit for that.
    }

    def __init__(self, start: Json) -> None:
        super().__init__(start)
        self.game = StackedGame(start)
        self.revivals: Held[int] = Held()

    # 4. Say where the engine really waits, and `Unsupported` where it can go no further.

    def standing(self) -> Standing:
        if self.game.step not in STEPS:
            raise Unsupported("the engine has no battle, Nexus or victory")
        phase, prompt = STEPS[self.game.step]
        return Standing(self.game.round, phase, prompt, to_ids(self.game.awaited))

    # 5. Actions. Only the engine refuses. What it does for a faction without asking is reported.

    def act(self, faction: str, verb: str, argument: Any) -> None:
        logged = len(self.game.log)
        try:
            super().act(to_name(faction), verb, argument)
        except toy.RuleError as error:
            # The toy checks before it changes anything. If yours does not, act on a copy and keep that on success.
            raise Refused(str(error)) from error
        for house, event in self.game.log[logged:]:
            if event == "CHARITY":
                self.unasked.append({"faction": to_id(house), "action": "claim-charity"})

    def on_keep_traitor(self, house: str, leader: str) -> None:
        self.game.choose_traitor(house, to_name(leader))

    def on_dial(self, house: str, number: int) -> None:
        self.game.dial(house, number)

    def on_bid(self, house: str, bid: Json) -> None:
        only_keys(bid, "spice")
        self.game.bid(house, bid.get("spice", 0))

    def on_pass(self, house: str, _: None) -> None:
        self.game.bid(house, None)

    def on_ship(self, house: str, shipment: Json) -> None:
        only_keys(shipment, "forces", "to")
        territory, sector = Place.read(shipment["to"])
        land = to_name(territory)
        sectors = toy.LANDS[land][1] if sector is None else [sector - 1]
        if len(sectors) > 1:
            # Ours refuses this. The toy cannot even be asked, so to refuse here would be the adapter's own ruling.
            raise Unsupported("the engine cannot be told a territory without its sector")
        self.game.land(house, troops(shipment.get("forces")), land, sectors[0])

    # 6. Held actions and `done`. A script may revive in several steps, and the toy takes one call.

    def on_revive(self, house: str, revival: Json) -> None:
        only_keys(revival, "forces")
        count = self.revivals.orders.get(house, 0) + troops(revival.get("forces"))
        self.revivals.hold(house, count, trial=self.with_held_revivals)

    def on_done(self, house: str, _: None) -> None:
        if self.game.step == "REVIVAL":
            self.game.revive(house, self.revivals.orders.pop(house, 0))
        else:
            self.game.end_turn(house)

    def with_held_revivals(self) -> toy.Game:
        """The game as it would be with the held revivals made. Copying is slow, so it is avoided where it can be."""
        game = copy.deepcopy(self.game) if self.revivals.orders else self.game
        for house, count in self.revivals.orders.items():
            game.revive(house, count)
        return game

    # 7. Views. Give every path that `HELLO` declares, with held actions already in effect.

    def view(self, viewer: str) -> Json:
        game, standing = self.with_held_revivals(), self.standing()
        bidder, bid = game.high_bid or (None, 0)
        auction = {"bid": bid, "bidder": bidder and to_id(bidder), "remaining": len(game.row) - 1}
        return {
            "turn": standing.turn,
            "phase": standing.phase,
            "storm": game.storm + 1,
            "order": to_ids(game.order()),
            "board": board_view(game),
            "auction": auction if game.row else None,
            "factions": {to_id(name): house_view(house) for name, house in game.houses.items()},
        }


def troops(value: Any) -> int:
    forces = Forces.read(value)
    if forces.total != forces.regular:
        raise Unsupported("the engine has one kind of force")
    return forces.regular


def board_view(game: toy.Game) -> Json:
    board: Json = {}
    piles = {"spice": game.spice, **{to_id(name): house.troops for name, house in game.houses.items()}}
    for key, pile in piles.items():
        for (land, sector), count in pile.items():
            board.setdefault(f"{to_id(land)}@{sector + 1}", {})[key] = count
    return board


def house_view(house: toy.House) -> Json:
    return {
        "spice": house.spice,
        "hand": to_ids(house.cards),
        "hand-size": len(house.cards),
        "reserves": house.reserves,
        "tanks": house.dead,
    }


if __name__ == "__main__":
    serve(Starter)
