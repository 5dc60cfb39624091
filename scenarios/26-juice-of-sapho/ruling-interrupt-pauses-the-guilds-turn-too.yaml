title: Under the rulings interrupt and sapho-wins the holder pauses the Guild's started turn, and acts before a waiting Guild
cites:
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
rulings: {sapho-other-started-turn: interrupt, sapho-first-versus-guild: sapho-wins}
branches:
  the guild's turn at its own place:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [guild, richese]}}
    - emperor done
    - guild wait:
      refused: guild.any-order
    - guild ship: {forces: 2, to: carthag}
      refused: shipment.one
  a turn that the guild took early:
    - until: {prompt: guild-timing}
    - guild take-turn
    - guild ship: {forces: 2, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [guild, atreides, richese]}}
  the guild does not come between:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn:
      refused: [juice-of-sapho.first.guild-may-precede, guild.any-order]
    - emperor done
    - expect:
        public: {queue: {done: [emperor], current: atreides, waiting: [guild, richese]}}
