//! The swatches from which a terrain, a border or a road is chosen.

use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::paint;
use crate::draw::{Scene, Swatch};
use crate::rules::Ground;
use bevy_egui::egui::{self, Button, Ui};

/// Two columns of swatches. `stock` puts what is offered on an empty ground, so that it is drawn as on the board.
/// Gives the scene of that ground.
pub fn choose(
    ui: &mut Ui,
    controls: &Controls,
    chosen: &mut String,
    stock: impl FnOnce(&mut Ground) -> Vec<(Swatch, String, String)>,
) -> Scene {
    let mut ground = Ground::without_cells(controls.table().layout().board.clone());
    let offers = stock(&mut ground);
    let scene = Scene { table: controls.table().with_ground(ground), ..Scene::clone(&controls.model.scene) };
    for pair in offers.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (swatch, name, effects) in pair {
                let button = Button::selectable(
                    chosen == name,
                    (egui::Atom::custom(ui.id().with(name), [20.0, 20.0]), name.as_str(), egui::Atom::grow()),
                )
                .truncate();
                let response = ui.add_sized([127.0, 23.0], button).on_hover_text(effects);
                let corner = response.rect.left_center() + egui::vec2(4.0, -10.0);
                paint::swatch(ui.painter(), &scene.swatch(*swatch), corner, 20.0);
                if response.clicked() {
                    chosen.clone_from(name);
                }
            }
        });
    }
    scene
}
