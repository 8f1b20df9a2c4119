//! Each unit's survival and worth, with its variants one below another.

use super::layout::{heading, name_among};
use crate::draw::{Axis, Bar, BarChart, BarColumn, BarGroup, BarRow, palette};
use crate::game::narration::cards::percent;
use crate::playtest::{UnitResults, VariantResults};
use crate::print::documents::column::{Column, WIDTH};

const MOST_UNITS: usize = 200;
const ROW_HEIGHT: f64 = 3.9;

type Measure = (&'static str, fn(&UnitResults) -> f64);

const WORTH: [Measure; 3] =
    [("Inflicts", |unit| unit.inflicts), ("Loses", |unit| unit.loses), ("Scores", |unit| unit.scores)];

pub fn survival_and_worth(page: &mut Column, variants: &[VariantResults]) {
    let all = || variants.iter().flat_map(|variant| &variant.units);
    let measures: Vec<Measure> = WORTH.into_iter().filter(|(_, of)| all().any(|unit| of(unit) != 0.0)).collect();
    let column = |title: &str, axis| BarColumn { title: title.to_owned(), axis, mark: None };
    let mut columns = vec![column("Survives", Axis::PERCENT)];
    columns.extend(measures.iter().map(|&(title, of)| column(title, Axis::covering(all().map(of), ""))));

    let mut groups: Vec<((&str, &str), BarGroup)> = Vec::new();
    let mut is_cut_short = false;
    for variant in variants {
        for unit in by_side(variant) {
            let key = (variant.sides[unit.side.0].name.as_str(), unit.name.as_str());
            let label = if variants.len() > 1 { name_among(variant, variants) } else { key.0 };
            let color = palette::side(&variant.variant.table, unit.side);
            let row = BarRow { label: label.to_owned(), color, bars: bars(unit, &measures) };
            match groups.iter().position(|(known, _)| *known == key) {
                Some(place) => groups[place].1.rows.push(row),
                None if groups.len() == MOST_UNITS => is_cut_short = true,
                None => {
                    groups.push((key, BarGroup { name: unit.name.clone(), note: key.0.to_owned(), rows: vec![row] }))
                }
            }
        }
    }
    heading(page, "Each unit's survival and worth");
    page.bar_chart(&BarChart::new(columns, groups.into_iter().map(|(_, group)| group).collect(), WIDTH, ROW_HEIGHT));
    let mut caption =
        "Survives is a share of the games, and leaving the board counts. The rest are averages per game: strength \
                       inflicted and lost, and victory points scored. Units that attack together share the credit."
            .to_owned();
    if is_cut_short {
        caption += &format!(" Only the first {MOST_UNITS} units are shown.");
    }
    page.caption(&caption);
}

fn by_side(variant: &VariantResults) -> Vec<&UnitResults> {
    let mut units: Vec<&UnitResults> = variant.units.iter().collect();
    units.sort_by_key(|unit| unit.side);
    units
}

fn bars(unit: &UnitResults, measures: &[Measure]) -> Vec<Bar> {
    let mut bars = vec![Bar { figure: 100.0 * unit.survives, interval: None, words: percent(unit.survives) }];
    for figure in measures.iter().map(|(_, of)| of(unit)) {
        bars.push(Bar { figure, interval: None, words: format!("{figure:.2}") });
    }
    bars
}
