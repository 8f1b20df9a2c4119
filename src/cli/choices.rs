//! The words by which the engine's enums are chosen on the command line.

use crate::draw::Finish;
use crate::grid::{Descending, LabelOrder, LabelPlace, LabelStyle, Letters, Oblique};
use crate::print::{Backs, Flip, TileShape};
use crate::scenario::CounterLook;
use clap::builder::PossibleValue;

macro_rules! choices {
    ($type:ty { $($variant:ident => $value:expr,)* }) => {
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self { $(Self::$variant => $value),* })
            }
        }
    };
}

fn word(name: &'static str) -> PossibleValue {
    PossibleValue::new(name)
}

choices!(Finish {
    Atlas => word("atlas").help("A landscape in full colour, under the grid"),
    Flat => word("color").aliases(["colour", "flat"]).help("Each cell in its terrain's colour"),
    Saver => word("ink-saver").alias("ink").help("Black on white, with terrain as symbols and hatching"),
    Lines => word("lines").help("Lines only, on a transparent ground, to lay over artwork"),
    Corners => word("corners").help("A mark at each corner only, for marking a cloth"),
    Stencil => word("stencil").help("One page of corner marks that repeats across a cloth"),
});

choices!(Backs {
    None => word("none").help("Fronts only"),
    Fold => word("fold").alias("fold-over").help("Each back is joined to its front, to fold and glue"),
    Duplex => word("duplex").help("The backs are on the other side of the page"),
});

choices!(CounterLook {
    Nato => word("nato").help("Square, with a military symbol"),
    Blocks => word("blocks").help("A block with strength pips and a pictogram"),
    Pictures => word("pictures").help("Each unit's own `picture`, or else its symbol"),
    Discs => word("discs").help("Plain counters, for a board that shows discs"),
});

choices!(TileShape {
    Rect => word("rect").aliases(["square", "rectangle"]),
    Triangle => word("triangle"),
    Hex => word("hex").alias("hexagon"),
    Circle => word("circle"),
});

choices!(Flip {
    Long => word("long"),
    Short => word("short"),
});

choices!(LabelStyle {
    Xxyy => word("xxyy"),
    A1 => word("a1"),
    ColRow => word("colrow"),
    Off => word("off"),
});

choices!(LabelOrder {
    ColumnFirst => word("column-first"),
    RowFirst => word("row-first"),
});

choices!(Descending {
    Neither => word("neither").alias("off"),
    Columns => word("columns"),
    Rows => word("rows"),
    Both => word("both"),
});

choices!(Oblique {
    Off => word("off"),
    Rising => word("rising"),
    Falling => word("falling"),
});

choices!(Letters {
    Column => word("column"),
    Row => word("row"),
});

choices!(LabelPlace {
    Top => word("top"),
    Center => word("center"),
    Bottom => word("bottom"),
});
