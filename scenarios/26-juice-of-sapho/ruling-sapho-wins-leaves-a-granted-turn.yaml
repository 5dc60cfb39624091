title: Under the ruling sapho-wins the holder does not displace a turn that the Guild has been granted
cites:
  - juice-of-sapho.guild-choice-stands
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
rulings: {sapho-first-versus-guild: sapho-wins}
branches:
  granted:
    - until: {prompt: guild-timing}
    - guild take-turn
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, atreides, richese]}}
  at the guild's own place:
    - until: {phase: shipment, faction: guild}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [guild, richese]}}
