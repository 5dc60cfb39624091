title: Under lapses a declared revival whose price is spent is withdrawn, and its free forces are not used up
cites:
  - game.declared-action
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
rulings: {breaking-a-commitment: lapses, karama-unlisted-advantages: cancellable}
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - until: {prompt: cancel-free-revival}
  - atreides bribe: {to: guild, spice: 11}
  - until: {prompt: revival}
  - expect:
      atreides: {tanks: 7, spice: 1}
  - atreides revive: {forces: 2}
  - expect:
      atreides: {tanks: 5, spice: 1}
