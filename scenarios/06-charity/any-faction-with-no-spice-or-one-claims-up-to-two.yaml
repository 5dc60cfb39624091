title: Any faction with no spice or one claims up to two, whatever it holds on the map
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  turns: 1
steps:
  - until: charity
branches:
  the Atreides with 0:
    - atreides bribe: {to: fremen, spice: 10}
    - atreides claim-charity
    - expect:
        atreides: {spice: 2}
        fremen: {spice: 3}
  the Atreides with 1:
    - atreides bribe: {to: fremen, spice: 9}
    - atreides claim-charity
    - expect:
        atreides: {spice: 2}
        fremen: {spice: 3}
  the Bene Gesserit with 0:
    - bene-gesserit bribe: {to: fremen, spice: 5}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 3}
  the Bene Gesserit with 1:
    - bene-gesserit bribe: {to: fremen, spice: 4}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 3}
  the Emperor with 0:
    - emperor bribe: {to: fremen, spice: 10}
    - emperor claim-charity
    - expect:
        emperor: {spice: 2}
        fremen: {spice: 3}
  the Emperor with 1:
    - emperor bribe: {to: fremen, spice: 9}
    - emperor claim-charity
    - expect:
        emperor: {spice: 2}
        fremen: {spice: 3}
  the Fremen with 0:
    - fremen bribe: {to: emperor, spice: 3}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 10}
  the Fremen with 1:
    - fremen bribe: {to: emperor, spice: 2}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 10}
  the Guild with 0:
    - guild bribe: {to: fremen, spice: 5}
    - guild claim-charity
    - expect:
        guild: {spice: 2}
        fremen: {spice: 3}
  the Guild with 1:
    - guild bribe: {to: fremen, spice: 4}
    - guild claim-charity
    - expect:
        guild: {spice: 2}
        fremen: {spice: 3}
  the Harkonnen with 0:
    - harkonnen bribe: {to: fremen, spice: 10}
    - harkonnen claim-charity
    - expect:
        harkonnen: {spice: 2}
        fremen: {spice: 3}
  the Harkonnen with 1:
    - harkonnen bribe: {to: fremen, spice: 9}
    - harkonnen claim-charity
    - expect:
        harkonnen: {spice: 2}
        fremen: {spice: 3}
