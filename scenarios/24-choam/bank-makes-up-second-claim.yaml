title: The bank makes up a second claim, and a Bene Gesserit claim, that CHOAM cannot cover
cites:
  - choam.charity-shortfall
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, guild: 14, choam: 17}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: guild, spice: 3}
branches:
  the bene gesserit:
    - choam bribe: {to: guild, spice: 7}
    - fremen claim-charity
    - fremen done
    - bene-gesserit claim-charity
    - expect:
        fremen: {spice: 2}
        bene-gesserit: {spice: 7}
        choam: {spice: 0}
  two short claims:
    - choam bribe: {to: guild, spice: 9}
    - fremen claim-charity
    - fremen done
    - bene-gesserit claim-charity
    - expect:
        fremen: {spice: 2}
        bene-gesserit: {spice: 7}
        choam: {spice: 0}
  bribes waiting for choam are not touched:
    - choam bribe: {to: guild, spice: 10}
    - guild bribe: {to: choam, spice: 4}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        choam: {spice: 0, bribes: 4}
    - until: {turn: 2, prompt: charity}
    - expect:  # 4 + 8
        choam: {spice: 12}
