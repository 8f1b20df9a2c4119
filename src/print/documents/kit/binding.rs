//! Makes the parts of the kit, and binds them with their page numbers and bookmarks.

use super::booklet::Booklet;
use super::contents::{Entry, contents};
use super::cut_outs::cut_outs;
use super::quick_reference::quick_reference;
use super::rulebook::rules;
use crate::draw::{Scene, Style};
use crate::error::Result;
use crate::geometry::{Length, Point};
use crate::names::counted;
use crate::print::documents::sheet::map::with_labels;
use crate::print::documents::sheet::masthead::{self, Masthead};
use crate::print::documents::sheet::page::scenario_sheet;
use crate::print::pages::check_page_count;
use crate::print::sheets::marks::{BAND_END_MM, page_number};
use crate::print::typeset::galley::Galley;
use crate::print::typeset::theme::Theme;
use crate::print::{Pages, Paper, Poster, PosterOptions, size_text};

/// How many columns, and how wide in ems. Smaller type is taken where it saves the rules a page, or gets the aid onto one.
const RULES_COLUMNS: [(usize, f64); 2] = [(2, 28.0), (2, 33.0)];
const AID_COLUMNS: [(usize, f64); 5] = [(2, 27.0), (2, 30.0), (2, 35.0), (3, 23.0), (3, 26.0)];
/// The rules come second, and begin with the contents.
const PLACE_OF_RULES: usize = 1;

/// The sheet, the rules, the player aid, the counters, the tracks and the board at true scale.
pub fn game_kit(scene: &Scene, paper: Paper, margin: Length) -> Result<Pages> {
    let scene = &with_labels(scene);
    let size = paper.sheet()?;
    let mut parts = vec![
        Part::new("Scenario sheet", scenario_sheet(scene, paper, margin)?, "Keep it beside the board."),
        Part::new("Player aid", player_aid(scene, size, margin)?, "Print one for each player."),
    ];
    if !scene.table.pieces().is_empty() {
        let instructions = "Print on card, and cut out the units, the markers and their tracks.";
        parts.push(Part::new("Counters", cut_outs(scene, paper, margin)?, instructions));
    }
    parts.push(board(scene, paper, margin)?);
    let [roomy, close] = RULES_COLUMNS.map(|columns| rulebook(scene, &parts, paper, margin, columns));
    parts.insert(PLACE_OF_RULES, std::cmp::min_by_key(roomy?, close?, |rules| rules.pages.count));

    let bound =
        Pages::bound(scene.table.name(), parts.into_iter().map(|part| (part.entry.title, part.pages)).collect());
    check_page_count(bound.count as f64)?;
    let (count, has_room) = (bound.count, margin.mm() >= BAND_END_MM);
    Ok(bound.stamped(move |page, chapter| {
        if has_room && page > 0 {
            page_number(chapter.page_size, &format!("{} · page {} of {count}", chapter.title, page + 1))
        } else {
            Default::default()
        }
    }))
}

struct Part {
    entry: Entry,
    pages: Pages,
}

impl Part {
    fn new(title: &'static str, pages: Pages, instructions: &str) -> Self {
        Self { entry: Entry { title, page_count: pages.count, instructions: instructions.to_owned() }, pages }
    }
}

fn board(scene: &Scene, paper: Paper, margin: Length) -> Result<Part> {
    let empty = Scene { style: Style { units: false, ..scene.style }, ..scene.clone() };
    let poster = Poster::new(empty, &PosterOptions { paper, margin, ..PosterOptions::default() })?;
    let size = size_text(poster.board_size);
    let instructions = match poster.sheets {
        1 => format!("It measures {size}."),
        sheets => format!("Join its {} as the first page shows. It measures {size}.", counted(sheets, "sheet")),
    };
    Ok(Part::new("Board", poster.pages, &instructions))
}

fn player_aid(scene: &Scene, paper: Point, margin: Length) -> Result<Pages> {
    let theme = Theme::of(scene.style.ink);
    let title = Masthead { title: "Player aid", subtitle: masthead::title(&scene.table), facts: "" };
    let set_in = |(columns, width)| {
        let mut galley = Galley::new(theme, width);
        quick_reference(&mut galley, scene)?;
        Booklet::new(paper, margin, columns, width, theme)?.pages(&title, galley.blocks)
    };
    for columns in AID_COLUMNS {
        let pages = set_in(columns)?;
        if pages.count == 1 {
            return Ok(pages);
        }
    }
    set_in(AID_COLUMNS[1])
}

/// The contents give the rules' own length, so they are set again until that is right.
fn rulebook(
    scene: &Scene,
    others: &[Part],
    paper: Paper,
    margin: Length,
    (columns, width): (usize, f64),
) -> Result<Part> {
    const MOST_TRIES: usize = 4;
    let theme = Theme::of(scene.style.ink);
    let booklet = Booklet::new(paper.sheet()?, margin, columns, width, theme)?;
    let title = Masthead {
        title: masthead::title(&scene.table),
        subtitle: "Rules of play",
        facts: &masthead::facts(&scene.table),
    };
    let mut body = Galley::new(theme, width);
    rules(&mut body, scene)?;
    let set_as = |page_count: usize| {
        let own = Entry { title: "Rules", page_count, instructions: "Read them before you play.".to_owned() };
        let mut entries: Vec<&Entry> = others.iter().map(|part| &part.entry).collect();
        entries.insert(PLACE_OF_RULES, &own);
        let mut galley = Galley::new(theme, width);
        contents(&mut galley, &entries, paper);
        galley.blocks.extend_from_slice(&body.blocks);
        booklet.pages(&title, galley.blocks).map(|pages| Part { entry: own, pages })
    };
    let mut part = set_as(1)?;
    for _ in 0..MOST_TRIES {
        if part.pages.count != part.entry.page_count {
            part = set_as(part.pages.count)?;
        }
    }
    Ok(part)
}
