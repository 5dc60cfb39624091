/// <summary>
/// What allies may draw on. A script's permit stands until it is changed, while the engine's runs down as it is used,
/// so it is said again after each action.
/// </summary>
class Permits(Table table)
{
    readonly Game game = table.Game;
    readonly Dictionary<Faction, AllyPermission> standing = [];

    /// <summary>The token that Richese last lent. The engine's permission names none.</summary>
    public int? LentNoField { get; private set; }

    public void Change(Act act)
    {
        table.Check(new AllyPermission(game, act.Faction));
        if (act["revival-discount"] != null && act.Faction != Faction.Purple)
        {
            throw new Unsupported("the event carries only its sender's own favours");
        }
        var permit = Of(act.Faction);
        permit.PermittedResources = (int?)act["spice"] ?? permit.PermittedResources;
        permit.YellowAllowsThreeFreeRevivals = (bool?)act["free-revival"] ?? permit.YellowAllowsThreeFreeRevivals;
        permit.YellowWillProtectFromMonster = (bool?)act["worm-protection"] ?? permit.YellowWillProtectFromMonster;
        permit.PurpleAllowsRevivalDiscount = (bool?)act["revival-discount"] ?? permit.PurpleAllowsRevivalDiscount;
        if (act["no-field"] != null)
        {
            permit.WhiteAllowsUseOfNoField = true;
            LentNoField = act.Number("no-field");
        }
    }

    public void LendKarama(Act act)
    {
        Of(act.Faction).PermittedKarmaCard = act.Karama;
        Renew();
    }

    public void Renew()
    {
        foreach (var player in game.Players)
        {
            if (player.HasAlly)
            {
                table.Play(Of(player.Faction));
            }
            else
            {
                standing.Remove(player.Faction);
            }
        }
    }

    /// <summary>The faction's permit. It begins as the engine sets it, but a No-Field token is not yet lent.</summary>
    AllyPermission Of(Faction faction) => standing[faction] = standing.GetValueOrDefault(faction) ??
        new AllyPermission(game, faction)
        {
            BlueAllowsUseOfVoice = game.BlueAllowsUseOfVoice,
            GreenSharesPrescience = game.GreenSharesPrescience,
            GreyAllowsReplacingCards = game.GreyAllowsReplacingCards,
            OrangeAllowsShippingDiscount = game.OrangeAllowsShippingDiscount,
            PurpleAllowsRevivalDiscount = game.PurpleAllowsRevivalDiscount,
            RedWillPayForExtraRevival = game.RedWillPayForExtraRevival,
            YellowAllowsThreeFreeRevivals = game.YellowAllowsThreeFreeRevivals,
            YellowWillProtectFromMonster = game.YellowWillProtectFromMonster,
            PermittedKarmaCard = null,
        };
}
