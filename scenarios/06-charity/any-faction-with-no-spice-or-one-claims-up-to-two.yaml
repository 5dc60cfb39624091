title: Any faction with no spice or one claims up to two, whatever it holds on the map
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  turns: 2
branches:
  the Atreides with 0:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 10
    - until: {turn: 2, phase: charity}
    - atreides claim-charity
    - expect:
        atreides: {spice: 2}
        fremen: {spice: 3}
  the Atreides with 1:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 9
    - until: {turn: 2, phase: charity}
    - atreides claim-charity
    - expect:
        atreides: {spice: 2}
        fremen: {spice: 3}
  the Bene Gesserit with 0:
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 5
    - until: {turn: 2, phase: charity}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 3}
  the Bene Gesserit with 1:
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 4
    - until: {turn: 2, phase: charity}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 3}
  the Emperor with 0:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 10
    - until: {turn: 2, phase: charity}
    - emperor claim-charity
    - expect:
        emperor: {spice: 2}
        fremen: {spice: 3}
  the Emperor with 1:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 9
    - until: {turn: 2, phase: charity}
    - emperor claim-charity
    - expect:
        emperor: {spice: 2}
        fremen: {spice: 3}
  the Fremen with 0:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 3
    - until: {turn: 2, phase: charity}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 13}  # 10 + 3 for the card
  the Fremen with 1:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 2
    - until: {turn: 2, phase: charity}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 12}  # 10 + 2 for the card
  the Guild with 0:
    - until: {prompt: bid, faction: guild}
    - guild bid: 5
    - until: {turn: 2, phase: charity}
    - guild claim-charity
    - expect:
        guild: {spice: 2}
        fremen: {spice: 3}
  the Guild with 1:
    - until: {prompt: bid, faction: guild}
    - guild bid: 4
    - until: {turn: 2, phase: charity}
    - guild claim-charity
    - expect:
        guild: {spice: 2}
        fremen: {spice: 3}
  the Harkonnen with 0:
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 10
    - until: {turn: 2, phase: charity}
    - harkonnen claim-charity
    - expect:
        harkonnen: {spice: 2}
        fremen: {spice: 3}
  the Harkonnen with 1:
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 9
    - until: {turn: 2, phase: charity}
    - harkonnen claim-charity
    - expect:
        harkonnen: {spice: 2}
        fremen: {spice: 3}
