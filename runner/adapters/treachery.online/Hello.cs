/// <summary>What the adapter declares. README.md gives the reasons.</summary>
static class Hello
{
    const string Prompts = """
        phase-start phase-end predict keep-traitor place dial storm-cards jubba-cloak storm-losses send-worm nexus ride
        charity black-market cache-auction offer bid unsold revival guild-timing shipment intrusion accompany fight
        voice prescience see-plan plan late-cards stone-burner call-traitor aggressor discard capture captive
        buy-off-audit inflation semuta-drug answer take-card return-cards keep-card move-stronghold place-stronghold
        thumper harvester put-back technology replace-card replace-cyborgs take-token face-dance exchange-face-dancer
        kull-wahad
        """;

    const string Views = """
        turn phase prompt storm next-storm order board shield-wall inflation discards discards.treachery-cards
        truthtrance auction battle winners mobile-stronghold sandtrout
        """;

    const string FactionViews = """
        spice bribes hand hand-size traitors traitor-choices prediction reserves tanks leaders dead-leaders
        face-down-leaders captives ally allies battle-losses kwisatz-haderach cache no-field last-no-field
        tech-tokens card-choices face-dancers revealed-face-dancers gholas revival-limit revival-offer
        """;

    public static readonly Dictionary<string, object> Answer = new()
    {
        ["protocol"] = 1,
        ["name"] = $"treachery.online {Game.LatestVersion}",
        ["factions"] = Factions.Keys,
        ["decks"] = Words("base choam-richese ix-tleilaxu"),
        ["modules"] = Words("tech-tokens"),
        ["prompts"] = Words(Prompts),
        ["views"] = Words(Views).Concat(Words(FactionViews).Select(key => $"factions.*.{key}")),
        ["unclaimed"] = Words("bidding.all-pass"),
        ["phase-starts"] = false,
        ["secrets"] = false,
        ["promises"] = false,
        ["karama-ahead"] = true,
        ["named-chance"] = true,
    };

    static string[] Words(string text) => text.Split([' ', '\r', '\n'], StringSplitOptions.RemoveEmptyEntries);
}
