# yaml-language-server: $schema=../scenario.schema.json
#
# Run it:           dune-rules run scenarios/example.yaml
# Have it told:     dune-rules explain scenarios/example.yaml
# Play on from it:  dune-rules play scenarios/example.yaml

# One sentence: the behaviour shown.
title: Shipping into a stronghold costs 1 spice a force, which goes to the Guild

# The rules shown, each with its printed page. `dune-rules lint --fix` fills in the pages.
cites:
  - shipment.cost: rulebook p9
  - guild.shipment-payments: rulebook p19

# Every scenario starts a real game. To begin further on, write `from: openings/NAME.yaml` in place of `start`.
start:
  game: basic                     # basic, advanced, or [basic, advanced]
  factions: [atreides, guild]
  deal:                           # name only the cards that matter
    hands: {atreides: [lasgun]}

steps:
  # Everyone plays idly, passing bids and moving nothing, until the Atreides may ship.
  - until: {phase: shipment, faction: atreides}

  # An action that the rules forbid, with the rule that must refuse it: this costs 6 x 2 spice, and they have 10.
  - atreides ship: {forces: 6, to: polar-sink}
    refused: shipment.cost

  # An action: FACTION VERB: ARGUMENTS.
  - atreides ship: {forces: 3, to: carthag}

  # What each viewer must see now. Work the values out from the rules.
  - expect:
      public: {board.carthag.atreides: 3}
      atreides: {spice: 7, hand: [lasgun]}                # 10 - 3
      guild: {spice: 8, factions.atreides.hand: hidden}   # 5 + 3
