/// <summary>Makes the engine's game from the protocol's start.</summary>
static class Setup
{
    public static Game NewGame(JsonNode start)
    {
        var seats = start["factions"].AsArray();
        var settings = new GameSettings
        {
            InitialRules = Rules(start),
            AllowedFactionsInPlay = [.. seats.Select(seat => FactionOf(seat[0]))],
            MaximumTurns = (int)start["turns"],
            NumberOfPlayers = seats.Count,
        };
        var game = new Game();
        new EstablishPlayers(game, Faction.None) { Players = [], Settings = settings }.Execute(false, true);

        // The engine spreads its seats evenly round the map, so the printed circles are the seats of a table for six.
        game.Settings.NumberOfPlayers = 6;
        foreach (var (player, seat) in game.Players.Zip(seats))
        {
            player.Faction = FactionOf(seat[0]);
            player.Seat = (int)seat[1] / 3;
        }
        return game;
    }

    /// <summary>The engine's ruleset, with each house rule set by the start's ruling or else by its default.</summary>
    static List<Rule> Rules(JsonNode start)
    {
        var advanced = (string)start["game"] == "advanced";
        var rulings = Strings(start["rulings"]);
        var hasIxCards = Strings(start["decks"]).Contains("ix-tleilaxu");
        var switches = new Dictionary<Rule, bool>
        {
            [Rule.Expansion2TreacheryCards] = Strings(start["decks"]).Contains("choam-richese"),
            [Rule.ExpansionTreacheryCards] = hasIxCards,
            [Rule.SandTrout] = hasIxCards,
            [Rule.CheapHeroTraitor] = hasIxCards,
            [Rule.TechTokens] = Strings(start["modules"]).Contains("tech-tokens"),
            [Rule.BlueVoiceMustNameSpecialCards] = rulings.Contains("voice-special-cards/by-name-only"),
            [Rule.StormDeckWithoutYellow] = advanced && !rulings.Contains("storm-deck-without-fremen/dials"),
            [Rule.AdvisorsDontConflictWithAlly] = advanced && !rulings.Contains("advisors-with-ally/must-separate"),
            [Rule.DisableNovaFlipping] = rulings.Contains("advisors-alone-timing/before-battle-only"),
            [Rule.DisableResourceTransfers] = !advanced && rulings.Contains("bribes-in-basic/advanced-only"),
            [Rule.BattlesUnderStorm] = rulings.Contains("battle-under-storm/battle"),
            [Rule.FullPhaseKarma] = rulings.Contains("karama-duration/whole-phase"),
        };
        var ruleset = Game.RulesetDefinition[advanced ? Ruleset.AdvancedGame : Ruleset.BasicGame];
        return [.. ruleset, .. switches.Keys.Where(rule => switches[rule])];
    }
}
