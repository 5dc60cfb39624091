title: Enemies inside the stronghold do not fight while it is in the storm, and it counts for neither
notes: >-
  By default no two factions' fighters outlast a turn inside it. Under later-mover, Fremen who ride in between two Nexuses
  may stay for that turn as allies.
cites:
  - mobile-stronghold.under-storm
  - victory.contested: faq-2020 p1
start:
  game: advanced
  factions: {fremen: 8, ixians: 11, atreides: 14}
  turns: 3
  rulings: {ally-separation: later-mover, double-blow-nexus: per-pile, mobile-stronghold-worm-ride: allowed}
  deal:
    storm: [1, 1]
    spice: [the-great-flat, red-chasm, shai-hulud, old-gap, shai-hulud, broken-land, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: cielago-depression@3
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: carthag}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: hidden-mobile-stronghold}
  - until: {prompt: nexus}
  - fremen ally: ixians
  - ixians ally: fremen
  - until: {turn: 3, prompt: nexus}
  - fremen break-alliance
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: tueks-sietch}
  - until: game-over
  - expect:
      public:
        battle: none
        board.hidden-mobile-stronghold: {fremen: 3, ixians: {regular: 3, elite: 3}}
        winners: [fremen]  # the Ixians count only Carthag and Tuek's Sietch
