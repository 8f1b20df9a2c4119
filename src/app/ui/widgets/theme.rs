//! The light and dark looks of the panels.

use crate::draw::Face;
use bevy_egui::egui::{self, Color32, FontData, FontFamily, FontId, Stroke, TextStyle, Visuals, vec2};

pub const ACCENT: Color32 = Color32::from_rgb(0x1f, 0x64, 0xa8);

pub fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        other => FontFamily::Name(format!("{other:?}").into()),
    }
}

/// The board's own typeface, so that text on screen takes the room that it takes in print.
pub fn install_fonts(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for face in Face::ALL {
        fonts.font_data.insert(format!("{face:?}"), FontData::from_static(face.bytes()).into());
        fonts.families.insert(family(face), [format!("{face:?}")].into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
}

pub fn apply(context: &egui::Context, is_dark: bool) {
    context.set_theme(if is_dark { egui::Theme::Dark } else { egui::Theme::Light });
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        style.visuals = visuals(is_dark);
        let sizes = [(TextStyle::Body, 13.0), (TextStyle::Button, 13.0), (TextStyle::Small, 11.5)];
        style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
        style.text_styles.extend([
            (TextStyle::Heading, FontId::new(15.5, family(Face::Bold))),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size = vec2(40.0, 21.0);
        style.spacing.combo_height = 460.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
    });
}

fn visuals(is_dark: bool) -> Visuals {
    let shade = |light: u32, dark: u32| {
        let [_, red, green, blue] = if is_dark { dark } else { light }.to_be_bytes();
        Color32::from_rgb(red, green, blue)
    };
    let mut visuals = if is_dark { Visuals::dark() } else { Visuals::light() };
    visuals.panel_fill = shade(0xf6_f4ef, 0x26_292e);
    visuals.window_fill = shade(0xfb_faf7, 0x2b_2e34);
    visuals.selection.bg_fill = shade(0xc5_def5, 0x27_5483);
    visuals.selection.stroke = Stroke::new(1.0, shade(0x0d_3a6b, 0xea_f3fc));
    visuals.weak_text_color = Some(shade(0x66_635b, 0xa6_aab2));
    visuals.error_fg_color = shade(0xa8_3208, 0xff_9d73);
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.inactive, shade(0xe6_e3da, 0x3a_3e46)),
        (&mut widgets.hovered, shade(0xd9_d5c9, 0x48_4d57)),
        (&mut widgets.open, shade(0xd9_d5c9, 0x48_4d57)),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.corner_radius = 4.into();
    }
    widgets.inactive.bg_stroke = Stroke::new(1.0, shade(0xd2_cec2, 0x4a_4f59));
    for state in [&mut widgets.noninteractive, &mut widgets.inactive] {
        state.fg_stroke.color = shade(0x2b_2d31, 0xe2_e4e8);
    }
    // A blinking cursor would keep the window drawing for as long as a field has the focus.
    visuals.text_cursor.blink = false;
    visuals
}
