//! Outlines and lines, in pixels, cut into triangles.

use crate::geometry::{Bounds, Point, Transform, point, polygon};
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers, math,
};

/// Below this many pixels a line's ends and joins cannot be seen.
const THIN: f64 = 2.2;

#[derive(Default)]
pub struct Triangles {
    pub buffers: VertexBuffers<math::Point, u32>,
    /// By vertex.
    pub colors: Vec<[f32; 4]>,
}

impl Triangles {
    fn fan(&mut self, corners: &[Point]) {
        let first = self.buffers.vertices.len() as u32;
        self.buffers.vertices.extend(corners.iter().copied().map(lyon_point));
        self.buffers.indices.extend((2..corners.len() as u32).flat_map(|n| [first, first + n - 1, first + n]));
    }

    /// Colours the vertices that have none yet.
    pub fn color(&mut self, color: [f32; 4]) {
        self.colors.resize(self.buffers.vertices.len(), color);
    }

    pub fn append(&mut self, other: &Self, transform: Transform) {
        let first = self.buffers.vertices.len() as u32;
        self.buffers
            .vertices
            .extend(other.buffers.vertices.iter().map(|&at| lyon_point(transform.apply(own_point(at)))));
        self.buffers.indices.extend(other.buffers.indices.iter().map(|index| first + index));
        self.colors.extend(&other.colors);
    }

    /// Cuts off what is outside `window`, from the index at `first` on.
    pub fn cut_to(&mut self, window: Bounds, first: usize) {
        for triangle in self.buffers.indices.split_off(first).as_chunks::<3>().0 {
            let corners = triangle.map(|index| own_point(self.buffers.vertices[index as usize]));
            if corners.iter().all(|&corner| window.owns(corner)) {
                self.buffers.indices.extend(triangle);
            } else if Bounds::of(corners).meets(window) {
                self.fan(&polygon::clipped(&corners, window));
                self.color(self.colors[triangle[0] as usize]);
            }
        }
    }
}

#[derive(Default)]
pub struct Tessellator {
    filler: FillTessellator,
    stroker: StrokeTessellator,
}

impl Tessellator {
    /// Pieces that wind both ways may be holes in each other, and are filled together.
    pub fn fill(&mut self, triangles: &mut Triangles, pieces: &[(Vec<Point>, bool)]) {
        let outlines = pieces.iter().map(|(corners, _)| corners.as_slice());
        let is_clockwise = |corners: &[Point]| polygon::signed_area(corners) > 0.0;
        if outlines.clone().any(is_clockwise) && !outlines.clone().all(is_clockwise) {
            return self.fill_together(triangles, outlines);
        }
        for corners in outlines {
            if is_convex(corners) {
                triangles.fan(corners);
            } else {
                self.fill_together(triangles, [corners]);
            }
        }
    }

    /// A shape that cannot be cut into triangles is left out.
    fn fill_together<'a>(&mut self, triangles: &mut Triangles, outlines: impl IntoIterator<Item = &'a [Point]>) {
        let _ = self.filler.tessellate_path(
            &lyon_path(outlines, true),
            &FillOptions::non_zero(),
            &mut BuffersBuilder::new(&mut triangles.buffers, |vertex: FillVertex| vertex.position()),
        );
    }

    pub fn stroke(&mut self, triangles: &mut Triangles, points: &[Point], is_closed: bool, width: f64) {
        if width < THIN {
            for (from, to) in polygon::sides(points).take(points.len() - usize::from(!is_closed)) {
                let aside = (to - from).unit().perpendicular() * (width / 2.0);
                triangles.fan(&[from + aside, to + aside, to - aside, from - aside]);
            }
            return;
        }
        let options = StrokeOptions::tolerance(0.15)
            .with_line_width(width as f32)
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round);
        let _ = self.stroker.tessellate_path(
            &lyon_path([points], is_closed),
            &options,
            &mut BuffersBuilder::new(&mut triangles.buffers, |vertex: StrokeVertex| vertex.position()),
        );
    }
}

pub fn is_convex(corners: &[Point]) -> bool {
    let at = |place: usize| corners[place % corners.len()];
    let turns = (0..corners.len()).map(|place| (at(place + 1) - at(place)).cross(at(place + 2) - at(place + 1)));
    turns.clone().all(|turn| turn > -1e-6) || turns.clone().all(|turn| turn < 1e-6)
}

fn lyon_point(at: Point) -> math::Point {
    math::point(at.x as f32, at.y as f32)
}

fn own_point(at: math::Point) -> Point {
    point(f64::from(at.x), f64::from(at.y))
}

fn lyon_path<'a>(pieces: impl IntoIterator<Item = &'a [Point]>, is_closed: bool) -> Path {
    let mut path = Path::builder();
    for points in pieces {
        let points: Vec<math::Point> = points.iter().copied().map(lyon_point).collect();
        path.add_polygon(Polygon { points: &points, closed: is_closed });
    }
    path.build()
}
