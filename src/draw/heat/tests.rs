use super::{HeatMap, HeatScale, Ramp};
use crate::color::Color;
use crate::draw::Item;
use crate::game::Table;

fn squares(count: u32, size: u32) -> Table {
    let shape = format!("Rect(cols: {count}, rows: {count})");
    Table::parse(&format!(r#"(board: (tiling: Square, cell_size: "{size} mm", shape: {shape}))"#)).unwrap()
}

fn map(table: &Table, figures: &[(&str, f64)]) -> HeatMap {
    HeatMap::new(table, figures.iter().map(|&(name, figure)| (table.board().find(name).unwrap(), figure)))
}

fn labels(scale: &HeatScale) -> String {
    let texts = scale.key(100.0, Color::BLACK).0.into_iter().filter_map(|item| match item {
        Item::Text(text) => Some(text.text),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

fn lightness(color: Color) -> f64 {
    let [red, green, blue, _] = color.0.map(f64::from);
    0.299 * red + 0.587 * green + 0.114 * blue
}

#[test]
fn the_key_has_round_limits_that_just_hold_the_figures() {
    assert_eq!(labels(&HeatScale::new(Ramp::Visits, [0.3, 1.7])), "none 0.05 0.1 0.2 0.5 1 2");
    assert_eq!(labels(&HeatScale::new(Ramp::Losses, [50.0])), "none 1 2 5 10 20 50");
    assert_eq!(labels(&HeatScale::new(Ramp::Difference, [3.0, -11.0])), "−20 −10 −5 −2 −1 +1 +2 +5 +10 +20");
    assert_eq!(labels(&HeatScale::new(Ramp::Visits, [f64::NAN])), "none 0.02 0.05 0.1 0.2 0.5 1");
}

#[test]
fn more_is_always_darker_and_only_nothing_is_white() {
    for ramp in [Ramp::Visits, Ramp::Losses] {
        let scale = HeatScale::new(ramp, [50.0]);
        let shades = [0.0, 0.001, 2.0, 5.0, 10.0, 20.0, 50.0].map(|figure| lightness(scale.color(figure)));
        assert!(shades.windows(2).all(|pair| pair[1] < pair[0] - 12.0), "{shades:?}");
    }
    let scale = HeatScale::new(Ramp::Difference, [20.0]);
    for sign in [-1.0, 1.0] {
        let shades = [1.0, 2.0, 5.0, 10.0, 20.0].map(|figure| lightness(scale.color(sign * figure)));
        assert!(shades.windows(2).all(|pair| pair[1] < pair[0] - 12.0), "{shades:?}");
    }
    assert!(scale.color(0.9) == Color::WHITE && scale.color(5.0) != scale.color(-5.0));
}

#[test]
fn a_difference_goes_by_cell_on_one_grid_and_by_overlap_between_two() {
    let fine = squares(8, 10);
    let first = map(&fine, &[("0,0", 3.0), ("1,1", 1.0)]);
    let figures_of = |map: HeatMap| map.figures().map(|figure| (1000.0 * figure).round() / 1000.0).collect::<Vec<_>>();
    assert_eq!(figures_of(first.less(&map(&fine, &[("1,1", 1.0), ("2,2", 4.0)])).unwrap()), [3.0, -4.0]);

    let coarse = map(&squares(4, 20), &[("0,0", 8.0)]);
    assert_eq!(figures_of(first.less(&coarse).unwrap()), [1.0, -2.0, -2.0, -1.0]);
    assert_eq!(figures_of(coarse.less(&first).unwrap()), [4.0]);
    assert!(first.less(&map(&squares(12, 10), &[])).is_none());
}
