title: La La La makes any one faction pay for what it would have revived free, and leaves the others their free revivals
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: basic
  factions: {choam: 8, guild: 11, richese: 14, harkonnen: 17}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: meridian@2}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: cielago-south@2}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: cielago-depression@2}  # the Guild has 5 - 1 + 2 + 2, Richese 3, the Harkonnen 8
  - until: {turn: 2, phase: revival, faction: choam}
branches:
  guild:
    - choam la-la-la: guild
    - guild revive: {forces: 1}
    - richese revive: {forces: 1}
    - harkonnen revive: {forces: 1}
    - expect:
        guild: {spice: 6}
        richese: {spice: 3}
        harkonnen: {spice: 8}
  richese:
    - choam la-la-la: richese
    - guild revive: {forces: 1}
    - richese revive: {forces: 1}
    - harkonnen revive: {forces: 1}
    - expect:
        guild: {spice: 8}
        richese: {spice: 1}
        harkonnen: {spice: 8}
  harkonnen:
    - choam la-la-la: harkonnen
    - guild revive: {forces: 1}
    - richese revive: {forces: 1}
    - harkonnen revive: {forces: 1}
    - expect:
        guild: {spice: 8}
        richese: {spice: 3}
        harkonnen: {spice: 6}
