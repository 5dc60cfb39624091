# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Spice Collection

rules:
  - id: collection.same-sector
    says: >-
      Forces collect only spice that lies in their own sector of their own territory.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}
      - {doc: rulebook, page: 11, section: "Spice Collection", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}

  - id: collection.rate
    says: >-
      Each force token collects up to 2 spice, or up to 3 if its faction occupies Arrakeen or Carthag
      at that moment.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Spice Collection", evidence: reported, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}

  - id: collection.remainder
    says: >-
      Collected spice goes behind the shield; the forces stay put and whatever they could not carry
      remains on the map.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Spice Collection", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}

  - id: collection.stronghold-income
    says: >-
      In this phase the bank pays 2 spice to a faction occupying Arrakeen, 2 for Carthag and 1 for
      Tuek's Sietch. The amounts add up and do not depend on the number of forces.
    applies: advanced
    sources:
      - {doc: rulebook, page: 13, section: "Increased Spice Flow", evidence: reported, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}
    open: [contested-stronghold-income]

questions:
  - id: contested-stronghold-income
    question: >-
      Who gets stronghold income when the storm leaves two factions in the city?
    options:
      - name: each-occupant
        says: >-
          Each faction in the stronghold is paid in full.
        used_by: ["landsraad"]
        shown_by: 11-collection/city-shared-under-the-storm-pays-both.yaml
      - name: nobody
        says: >-
          A stronghold that two unallied factions occupy pays neither. Allies who share one are each paid.
        used_by: ["treachery.online"]
        shown_by: 11-collection/ruling-nobody-pays-no-income-for-a-shared-city.yaml
    default: {basic: null, advanced: each-occupant}
    why: >-
      The income needs only occupation, and the FAQ (p. 1) says both occupy it, denying them only the
      victory count.
    clauses: [collection.stronghold-income]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Collection.cs"
      - "ronaldossendrijver/treachery.online:Shared/Model/Player.cs"
      - "ralf-boltshauser/dune-bench:dune-rules/landsraad-rules.md"
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
