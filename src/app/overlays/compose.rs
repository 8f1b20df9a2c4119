//! Draws all the overlays into the scene, whenever one of them has come or gone.

use super::absentees::Absentees;
use super::arcs::Arcs;
use super::battle_line::BattleLine;
use super::choices::Choices;
use super::comparison::RuleComparison;
use super::field_of_view::FieldOfView;
use super::highlight::Highlight;
use super::later_reach::LaterReach;
use super::objectives::Objectives;
use super::reach::{EndFacings, Reach};
use super::roses::Roses;
use super::threat::Threat;
use super::zones::Zones;
use crate::app::board::BoardScene;
use crate::app::schedule::Step;
use crate::draw::Overlay;
use bevy::ecs::{schedule::ScheduleConfigs, system::ScheduleSystem};
use bevy::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<Composition>();
    let back_to_front = (
        layer::<Objectives>(app),
        layer::<Absentees>(app),
        layer::<Roses>(app),
        layer::<LaterReach>(app),
        layer::<Reach>(app),
        layer::<EndFacings>(app),
        layer::<RuleComparison>(app),
        layer::<Zones>(app),
        layer::<BattleLine>(app),
        layer::<Arcs>(app),
        layer::<FieldOfView>(app),
        layer::<Threat>(app),
        layer::<Choices>(app),
    );
    let systems = (back_to_front.chain(), publish).chain().run_if(|composition: Res<Composition>| composition.is_due);
    app.add_systems(Update, systems.after(Step::Highlight).before(Step::Draw));
}

#[derive(Resource, Default)]
pub struct Composition {
    is_due: bool,
    overlay: Overlay,
}

/// Watches for an overlay's comings and goings, and gives the system that draws it.
fn layer<H: Highlight>(app: &mut App) -> ScheduleConfigs<ScheduleSystem> {
    app.add_observer(|_: On<Insert, H>, mut composition: ResMut<Composition>| composition.is_due = true);
    app.add_observer(|_: On<Remove, H>, mut composition: ResMut<Composition>| composition.is_due = true);
    draw::<H>.into_configs()
}

fn draw<H: Highlight>(highlights: Query<&H>, mut composition: ResMut<Composition>) {
    for highlight in &highlights {
        highlight.draw(&mut composition.overlay);
    }
}

fn publish(mut composition: ResMut<Composition>, mut scene: ResMut<BoardScene>) {
    scene.overlay = Arc::new(std::mem::take(&mut *composition).overlay);
}
