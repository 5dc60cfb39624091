title: Under the ruling by-name-only an order about a kind reaches none of the box's special weapons and defenses
cites:
  - ix-tleilaxu.voice.kinds
  - ix-tleilaxu.voice.forbid
  - ix-tleilaxu.voice.demand
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  decks: [base, ix-tleilaxu]
  rulings: {voice-special-cards: by-name-only}
  deal:
    hands: {harkonnen: [poison-blade, shield-snooper]}
    treachery: [weirding-way, chemistry, poison-tooth, hajr]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  poison blade is not forbidden:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: poison-blade}
  poison tooth is not forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: poison-tooth}
  shield snooper is not forbidden:
    - bene-gesserit voice: {must-not: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: shield-snooper}
  chemistry is not forbidden:
    - bene-gesserit voice: {must-not: poison-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: chemistry}
  no weapon is forced:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: none}
  no defense is forced:
    - bene-gesserit voice: {must: poison-defense}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
