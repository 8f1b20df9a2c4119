//! The layers of a scene, their order, and the cells that each must be drawn for.

use super::drawing::{Drawing, Item};
use super::scene::Scene;
use crate::geometry::Bounds;
use crate::grid::{CellId, Site};

impl Scene {
    /// The cells that draw anything in `region`. A road, a link or a shared line is drawn with one of its cells,
    /// which may lie outside.
    pub fn cells_showing_in(&self, region: Bounds) -> Vec<CellId> {
        let board = self.table.board();
        let overhang = if self.is_plain() { 0.15 } else { 1.5 } * board.cell_width();
        let region = region.grown(overhang + self.grid_pen().width);
        let mut cells = board.cells_over(region);
        if board.is_area_map() {
            // Areas come in all sizes, so no overhang is sure to take in the other end of a road.
            if !self.is_plain() {
                let neighbours: Vec<CellId> = cells.iter().flat_map(|&cell| board.edge_neighbours(cell)).collect();
                cells.extend(neighbours);
            }
            cells.extend(self.ends_of_links_over(region));
            cells.sort_unstable();
            cells.dedup();
        }
        cells
    }

    fn ends_of_links_over(&self, region: Bounds) -> Vec<CellId> {
        let board = self.table.board();
        let area = |tile: usize| board.at_site(Site { i: 0, j: 0, tile: tile as u32 });
        let mut ends = Vec::new();
        for &(from, to) in &board.tiling().lanes {
            let (Some(from), Some(to)) = (area(from), area(to)) else { continue };
            let start = board.seat(from).0;
            let end = board.seat(to).0;
            let passes_near = region.center().distance_to_segment(start, end) <= region.size().length() / 2.0;
            if passes_near && Bounds::of([start, end]).meets(region) {
                ends.extend([from, to]);
            }
        }
        ends
    }

    /// Everything that shows in `region`.
    pub fn draw(&self, region: Bounds) -> Drawing {
        let board = self.table.board();
        let cells = self.cells_showing_in(region);
        let mut drawing = Drawing::default();
        if let Some((picture, transform)) = self.backdrop()
            && self.backdrop_bounds().meets(region)
        {
            drawing.0.push(Item::Picture(picture.clone(), transform));
        }
        let has_landscape = self.has_landscape_in(region);
        drawing.append(if has_landscape {
            self.landscape(region, self.fineness_on_paper())
        } else {
            self.fills(&cells)
        });
        let wind = if self.wind_bounds().meets(region) { self.wind_rose() } else { Drawing::default() };
        // A landscape's veil would fade a wind that lies off the board.
        let (wind_below, wind_above) =
            if has_landscape { (Drawing::default(), wind) } else { (wind, Drawing::default()) };
        drawing.append(wind_below);
        drawing.append(self.overlay_washes(&cells));
        drawing.append(self.lines(&cells));
        if has_landscape {
            drawing.append(self.ways(region));
        }
        drawing.append(wind_above);
        for layer in self.borders_and_roads(&cells, has_landscape) {
            drawing.append(layer);
        }
        let [goal_frames, goal_markers] = self.goal_frames_and_markers(region);
        drawing.append(goal_frames);
        drawing.append(self.overlay_outlines(&cells));
        // Large cells need no large labels on paper, unless the whole board is to be seen at once.
        let usual = (board.bounds().size().length() / 170.0).max(5.0);
        drawing.append(self.labels(&cells, self.style.largest_label.map_or(usual, |size| size.mm())));
        drawing.append(self.height_numbers(&cells));
        let (numbers, figures) = (self.overlay_numbers(&cells), self.overlay_figures());
        // A line with a pale edge would strike a number out.
        for layer in if self.is_atlas() { [figures, numbers] } else { [numbers, figures] } {
            drawing.append(layer);
        }
        drawing.append(self.notes(region));
        if self.style.units {
            let mut counters = self.counters();
            counters.retain(|counter| Bounds::around(counter.center, 3.0 * counter.radius).meets(region));
            for counter in &counters {
                drawing.append(counter.draw(self.style.ink));
            }
            for counter in &counters {
                drawing.append(counter.name_plate_in(self.style.ink));
            }
        }
        drawing.append(goal_markers);
        drawing
    }

    fn is_plain(&self) -> bool {
        self.table.ground().roads.is_empty()
            && !self.style.dual
            && !self.style.fine_hexes
            && !self.table.board().is_on_corners()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Style;
    use crate::game::Table;
    use crate::geometry::point;

    #[test]
    fn a_link_adds_only_its_own_ends_and_only_where_it_passes() {
        let area = |number: i32| {
            let x = 10 * (number % 20);
            let y = 10 * (number / 20);
            format!(r#"(name: "a{number}", outline: [({x}, {y}), ({0}, {y}), ({0}, {1}), ({x}, {1})])"#, x + 10, y + 10)
        };
        let areas: Vec<String> = (0..400).map(area).collect();
        let text = format!(r#"(board: (areas: [{}], links: [("a0", "a399")]))"#, areas.join(","));
        let scene = Scene::bare(Table::parse(&text).unwrap(), Style::default());
        let showing_at = |x, y| -> Vec<String> {
            let cells = scene.cells_showing_in(Bounds::around(point(x, y), 1.0));
            cells.into_iter().map(|cell| scene.table.board().name(cell)).collect()
        };
        assert_eq!(showing_at(185.0, 15.0), ["a38"]);
        assert_eq!(showing_at(55.0, 55.0), ["a0", "a105", "a399"]);
    }
}
