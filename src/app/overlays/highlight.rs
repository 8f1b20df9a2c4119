//! What all overlays have in common.

use super::muting::Muting;
use crate::app::platform::{Waker, Worker};
use crate::app::session::{CurrentTable, Focus, Layers, Preferences, Troubles};
use crate::app::units::ActiveUnit;
use crate::draw::Overlay;
use crate::error::Result;
use crate::game::Table;
use crate::rules::UnitId;
use bevy::{ecs::system::SystemParam, prelude::*};

/// A component that lights part of the board. It is replaced whole, and never changed in place.
pub trait Highlight: Component {
    fn draw(&self, overlay: &mut Overlay);
}

/// A run condition: the position or the active unit has changed, or that part of the user's choices has.
pub fn inputs_changed<T: PartialEq + Send + Sync>(choices: fn(&Layers, &Focus) -> T) -> impl FnMut(Inputs) -> bool {
    let mut last = None;
    move |inputs: Inputs| {
        let now = Some(choices(&inputs.layers(), &inputs.focus));
        let has_changed = now != last || inputs.table.is_changed() || inputs.active.is_changed();
        last = now;
        has_changed
    }
}

/// What overlays are worked out from.
#[derive(SystemParam)]
pub struct Inputs<'w> {
    pub table: Res<'w, CurrentTable>,
    pub focus: Res<'w, Focus>,
    active: Res<'w, ActiveUnit>,
    preferences: Res<'w, Preferences>,
    muting: Res<'w, Muting>,
}

impl Inputs<'_> {
    pub fn layers(&self) -> Layers {
        self.muting.applied_to(self.preferences.show)
    }

    pub fn unit(&self) -> Option<UnitId> {
        self.active.0.map(|(_, unit)| unit)
    }

    pub fn unit_entity(&self) -> Option<Entity> {
        self.active.0.map(|(entity, _)| entity)
    }
}

/// Keeps an overlay on one entity at most.
#[derive(SystemParam)]
pub struct Output<'w, 's, H: Component> {
    holders: Query<'w, 's, Entity, With<H>>,
    troubles: ResMut<'w, Troubles>,
    commands: Commands<'w, 's>,
}

impl<H: Component> Output<'_, '_, H> {
    /// Gives the active unit what `work_out` finds, if there is such a unit and the overlay is on.
    pub fn set_for_unit(&mut self, inputs: &Inputs, is_on: bool, work_out: impl FnOnce(&Table, UnitId) -> Result<H>) {
        self.clear();
        if let Some((entity, unit)) = inputs.active.0.filter(|_| is_on) {
            self.put(entity, work_out(&inputs.table, unit));
        }
    }

    /// For an overlay that is about no one unit, and so has an entity to itself.
    pub fn set_for_board(&mut self, overlay: Option<H>) {
        for holder in &self.holders {
            self.commands.entity(holder).despawn();
        }
        if let Some(overlay) = overlay {
            self.commands.spawn(overlay);
        }
    }

    fn clear(&mut self) {
        self.troubles.set::<H>(None);
        for holder in &self.holders {
            self.commands.entity(holder).remove::<H>();
        }
    }

    fn put(&mut self, holder: Entity, outcome: Result<H>) {
        match outcome {
            Ok(overlay) => _ = self.commands.entity(holder).insert(overlay),
            Err(error) => self.troubles.set::<H>(Some(error.to_string())),
        }
    }
}

/// Makes room for an overlay that has a [`SlowOutput`].
pub fn add_slow<H: Component>(app: &mut App) {
    let spare_holder = app.world_mut().spawn_empty().id();
    app.insert_resource(Pending::<H> { worker: Worker::default(), spare_holder });
}

#[derive(Resource)]
pub struct Pending<H: Component> {
    worker: Worker<(Entity, Result<H>)>,
    /// For an overlay that is about no one unit.
    spare_holder: Entity,
}

/// An [`Output`] whose overlay is worked out off the main thread. The old one goes at once, since it is no longer true.
#[derive(SystemParam)]
pub struct SlowOutput<'w, 's, H: Component> {
    output: Output<'w, 's, H>,
    pending: Res<'w, Pending<H>>,
    waker: Res<'w, Waker>,
}

impl<H: Component> SlowOutput<'_, '_, H> {
    pub fn clear(&mut self) {
        self.output.clear();
        self.pending.worker.cancel();
    }

    pub fn start(
        &self,
        table: &Table,
        unit: Option<Entity>,
        work_out: impl FnOnce(&Table) -> Result<H> + Send + 'static,
    ) {
        let table = table.clone();
        let holder = unit.unwrap_or(self.pending.spare_holder);
        self.pending.worker.start(&self.waker, move || (holder, work_out(&table)));
    }
}

/// It must run after the system that starts the work, which calls off any for a unit that has gone.
pub fn receive<H: Component>(pending: Res<Pending<H>>, mut output: Output<H>) {
    if let Some((holder, outcome)) = pending.worker.take_result() {
        output.put(holder, outcome);
    }
}
