//! The modifiers that most games have, to start from.

use crate::rules::{Amount, Aspect, Cost};
use crate::scenario::{Conditions, Factor, Modifier, Roll, Scenario};

/// The first has no condition. All change something that the scenario's first combat has.
pub fn ready_modifiers(scenario: &Scenario) -> Vec<Modifier> {
    let factor = match scenario.combat.first().map(|combat| &combat.roll) {
        None | Some(Roll::Pool { .. }) => Factor::Dice,
        Some(Roll::Table { .. }) => Factor::Column,
        Some(Roll::Total { .. } | Roll::Opposed { .. }) => Factor::Roll,
    };
    let always = Conditions::default;
    let covering = scenario.terrain.iter().filter(|terrain| terrain.cover > 0);
    let target_in: Vec<String> = covering.map(|terrain| terrain.name.clone()).collect();
    // Cover already counts against dice that hit.
    let has_use_for_cover = factor != Factor::Dice && !target_in.is_empty();
    let across = Vec::from_iter(scenario.borders.first().map(|border| border.name.clone()));
    let offers = [
        Some(("modifier", 1, always())),
        Some(("flank", 1, Conditions { aspect: vec![Aspect::Flank, Aspect::Rear], ..always() })),
        Some(("support", 1, Conditions { helpers: Some(1), ..always() })),
        Some(("uphill", -1, Conditions { uphill: Some(true), ..always() })),
        Some(("on the move", -1, Conditions { moved: Some(true), ..always() })),
        Some(("long range", -1, Conditions { beyond: Some(Cost::whole(2)), ..always() })),
        has_use_for_cover.then(|| ("cover", -1, Conditions { target_in, ..always() })),
        (!across.is_empty()).then(|| ("crossing", -1, Conditions { across, ..always() })),
    ];
    let modifier = |(name, add, when)| Modifier { when, ..Modifier::adding(name, factor, Amount::whole(add)) };
    offers.into_iter().flatten().map(modifier).collect()
}
