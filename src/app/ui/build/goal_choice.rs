//! The goal that is being changed.

/// Which goal's form is open, by its place among the scenario's.
#[derive(Default)]
pub struct GoalChoice {
    open: Option<usize>,
    /// Whether that form is in the panel and has cells, which clicks on the board then choose.
    takes_cells: bool,
    wants_scrolling: bool,
}

impl GoalChoice {
    pub fn taking_cells(&self) -> Option<usize> {
        self.open.filter(|_| self.takes_cells)
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// Until its form is shown again.
    pub fn hide(&mut self) {
        self.takes_cells = false;
    }

    /// Its form is in the panel. True if it has only just been opened.
    pub fn show(&mut self, has_cells: bool) -> bool {
        self.takes_cells = has_cells;
        std::mem::take(&mut self.wants_scrolling)
    }

    pub fn is_open(&self, place: usize) -> bool {
        self.open == Some(place)
    }

    pub fn open(&mut self, place: usize) {
        self.open = Some(place);
        self.wants_scrolling = true;
    }
}
