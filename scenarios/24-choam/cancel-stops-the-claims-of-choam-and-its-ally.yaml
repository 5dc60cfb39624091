title: Under Cancel neither a penniless CHOAM nor its ally may claim, and bribes are still allowed
cites:
  - choam.inflation.cancel: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: polar-sink}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}
  - until: {prompt: inflation}
  - choam inflation: cancel
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {phase: charity, faction: choam}
  - choam claim-charity:
    refused: choam.inflation.cancel
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity:
    refused: choam.inflation.cancel
  - atreides bribe: {to: choam, spice: 1}
  - expect:
      choam: {spice: 0, bribes: 1}
      emperor: {spice: 0}
