title: In the Advanced game an advantage without its occasion is refused under its own rule, not under game.mode
cites:
  - fremen.extra-worms: rulebook p16
  - guild.any-order: rulebook p19
  - guild.special-karama: rulebook p14
  - atreides.special-karama: rulebook p14
  - bene-gesserit.advisors.intrusion: rulebook p18
  - harkonnen.capture: rulebook p17
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: [atreides, bene-gesserit, fremen, guild, harkonnen]
  deal:
    hands: {atreides: [karama], guild: [karama], harkonnen: [kulon]}
steps:
  - until: {prompt: bid}
branches:
  a worm sent outside the spice blow:
    - fremen send-worm: meridian
      refused: fremen.extra-worms
      without: game.mode
  the guild's turn before its phase:
    - guild take-turn:
      refused: guild.any-order
      without: game.mode
  no shipment to stop:
    - guild special-karama: {stop: atreides}
      refused: guild.special-karama
      without: [game.mode, atreides.special-karama]
  no plan to see:
    - atreides special-karama: {see: harkonnen}
      refused: atreides.special-karama
      without: [game.mode, guild.special-karama]
  advisors with no intruder:
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
      without: game.mode
  a capture with no battle won:
    - harkonnen capture:
      refused: harkonnen.capture
      without: game.mode
  cards handed back when none were taken:
    - harkonnen return-cards: [kulon]
      refused: harkonnen.special-karama
