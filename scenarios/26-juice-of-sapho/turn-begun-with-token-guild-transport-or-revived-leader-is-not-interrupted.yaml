title: A turn begun with a token, a Guild transport or a revived leader is not interrupted
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: advanced
  factions: {richese: 8, choam: 11, guild: 14, emperor: 17}
  deal:
    hands: {guild: [chaumas]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
branches:
  a token:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue.current: richese}
    - richese move: {no-field: true, from: carthag, to: arrakeen}
    - richese done
    - expect:
        public: {queue: {done: [richese], current: emperor}}
  a return to reserves:
    - until: shipment
    - guild take-turn
    - guild ship: {forces: 2, to: reserves, from: tueks-sietch}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, richese, choam]}}
  a leader:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: tueks-sietch, against: guild}
    - guild plan: {leader: staban-tuek, weapon: chaumas}
    - choam plan: {leader: auditor}
    - until: {turn: 2, phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {queue: {done: [richese], current: choam, waiting: [emperor, guild]}}
