//! Every test that goes through the public library or the program. They share one binary, since each links Bevy.
//!
//! Tests marked `ignore` need a display, poppler or the reference files; `.ci/run` runs them.

mod architecture;
mod arcs_and_sight;
mod atlas;
mod boards;
mod brute_force;
mod checking;
mod combat;
mod commands;
mod comparing;
mod counters;
mod drawn_ground;
mod export;
mod frozen;
mod frozen_games;
mod ground;
mod growth;
mod imports;
mod kit;
mod known_answers;
mod lattice;
mod laws;
mod library;
mod map_names;
mod mistakes;
mod mutations;
mod numbering;
mod oracle;
mod peers;
mod pictures;
mod plain_search;
mod play_mistakes;
mod playing;
mod playtests;
mod printed_games;
mod printed_rules;
mod random_battles;
mod regrid;
mod routes;
mod rulebook_moves;
mod safe_text;
mod saved_forms;
mod sight_oracle;
mod sloped_sight;
mod support;
mod symmetry;
mod tiles;
mod tokens;
mod turned_battle;
mod turns;
mod typed_names;
mod victory;
mod web_pages;
#[cfg(unix)]
mod writing;
