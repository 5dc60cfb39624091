title: In the Advanced game every poor faction may claim in one phase, on turn after turn
cites:
  - charity.claim: rulebook p8
  - charity.ordered: revised-2.3 p6
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14, harkonnen: 17}
  turns: 3
steps:
  - until: charity
  - atreides bribe: {to: harkonnen, spice: 10}
  - emperor bribe: {to: harkonnen, spice: 9}
  - guild bribe: {to: harkonnen, spice: 5}
  - atreides claim-charity
  - atreides done
  - emperor claim-charity
  - emperor done
  - guild claim-charity
  - guild done
  - harkonnen claim-charity:
    refused: charity.claim
  - expect:
      atreides: {spice: 2}
      emperor: {spice: 2}
      guild: {spice: 2}
      harkonnen: {spice: 10}
  - until: {turn: 2, phase: charity, faction: emperor}
  - emperor bribe: {to: harkonnen, spice: 2}
  - emperor claim-charity
  - until: {turn: 3, phase: charity, faction: emperor}
  - emperor bribe: {to: harkonnen, spice: 1}
  - emperor claim-charity
  - expect:
      emperor: {spice: 2}
