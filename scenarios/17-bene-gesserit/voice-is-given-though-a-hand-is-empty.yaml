title: The Voice may be given though either side holds no card
cites:
  - bene-gesserit.voice: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11}
  deal:
    hands: {bene-gesserit: [karama], atreides: [karama]}
    treachery: [shield]
steps:
  - until: {prompt: bid}
branches:
  the opponent's hand is empty:
    - until: {phase: shipment, faction: bene-gesserit}
    - atreides karama: {ship: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {prompt: fight}
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - bene-gesserit voice: {must: projectile-defense}
    - expect:
        atreides: {hand: [], battle.voice.must: projectile-defense}
  their own hand is empty:
    - bene-gesserit pass
    - atreides bid: 1
    - bene-gesserit pass
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit karama: {ship: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {prompt: fight}
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - bene-gesserit voice: {must: projectile-defense}
    - expect:
        bene-gesserit: {hand: []}
    - atreides plan: {leader: duncan-idaho}
      refused: bene-gesserit.voice
