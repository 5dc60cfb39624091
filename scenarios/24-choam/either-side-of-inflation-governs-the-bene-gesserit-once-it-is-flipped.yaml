title: A flipped Inflation token governs the Bene Gesserit's claim by its new side, whatever their wealth
cites:
  - choam.inflation.cancel: revised-2.3 p27
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.flip: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: {prompt: inflation}
branches:
  flipped to cancel, with 5 spice:
    - choam inflation: double
    - until: {turn: 3, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity:
      refused: choam.inflation.cancel
    - expect:
        bene-gesserit: {spice: 5}
        choam: {spice: 20}  # 2 + 6 + 12
  flipped to cancel, with none:
    - choam inflation: double
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 5, to: habbanya-sietch}
    - until: {turn: 3, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity:
      refused: choam.inflation.cancel
    - expect:
        bene-gesserit: {spice: 0}
  flipped to double:
    - choam inflation: cancel
    - until: {turn: 3, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 9}  # 5 + 4
        choam: {spice: 16}  # 2 + 6 + 12 - 4
  removed after cancel:
    - choam inflation: double
    - until: {turn: 4, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 7}  # 5 + 2
        choam: {spice: 24}  # 2 + 6 + 12 + 6 - 2
