//! Imports run one way, and each framework stays in its own folder.

mod modules;
mod tokens;

use modules::{Crate, ModulePath};
use std::collections::BTreeSet;
use std::path::Path;

/// Faults that are still to be mended, each as it is reported.
const KNOWN: &[&str] = &[];

/// The start of a crate's name, and the only folder that may use it.
const FRAMEWORKS: [(&str, &[&str]); 4] =
    [("clap", &["cli"]), ("bevy", &["app"]), ("egui", &["app"]), ("wasm", &["app", "platform", "browser"])];

fn shown(module: &ModulePath) -> String {
    module.join("::")
}

/// Each set of files that all import one another, at whatever remove.
fn circles(source: &Crate) -> BTreeSet<String> {
    let reached = source.all_reached();
    let mut circles = BTreeSet::new();
    for (module, onward) in &reached {
        let members: Vec<String> = onward.iter().filter(|other| reached[*other].contains(module)).map(shown).collect();
        if !members.is_empty() {
            circles.insert(format!("circle: {}", members.join(" ")));
        }
    }
    circles
}

fn uses_of_later_folders(source: &Crate) -> BTreeSet<String> {
    let rank = |module: &ModulePath| source.top_modules().iter().position(|name| Some(name) == module.first());
    let mut faults = BTreeSet::new();
    for module in source.modules().filter(|module| !module.is_empty()) {
        for used in source.imports_of(module).iter().chain(&source.exports_of(module)) {
            if rank(used) > rank(module) {
                faults.insert(format!("order: {} uses {}", shown(module), shown(used)));
            }
        }
    }
    faults
}

fn stray_frameworks(source: &Crate) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for module in source.modules() {
        for (framework, home) in FRAMEWORKS {
            let is_at_home = module.iter().take(home.len()).eq(home);
            if !is_at_home && source.path_starts(module).any(|name| name.split('_').next() == Some(framework)) {
                faults.insert(format!("framework: {} uses {framework}", shown(module)));
            }
        }
    }
    faults
}

fn faults(folder: &Path) -> Vec<String> {
    let source = Crate::read(folder);
    [circles(&source), uses_of_later_folders(&source), stray_frameworks(&source)].into_iter().flatten().collect()
}

#[test]
fn imports_run_one_way_and_frameworks_stay_at_home() {
    let mut faults = faults(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    faults.retain(|fault| !KNOWN.contains(&fault.as_str()));
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found_through_re_exports_and_not_in_texts_or_tests() {
    let folder = crate::support::Folder::new();
    std::fs::create_dir(folder.path("low")).unwrap();
    folder.write("lib.rs", "mod low; mod high; pub use high::High;");
    folder.write("low/mod.rs", "mod a; mod b; mod c; pub use a::A; pub use b::Inner as B; pub use c::C;");
    folder.write("low/a.rs", "use super::{B, c::{self}}; pub struct A(B, c::C);");
    folder.write("low/b.rs", "pub struct Inner(Box<crate::low::A>, crate::High);");
    let harmless = r#"pub struct C<'a>; /* crate::High */ const T: (char, &str) = ('"', "\" super::A"); // bevy::App"#;
    folder.write("low/c.rs", format!("{harmless}\n#[cfg(test)] mod tests {{ use crate::High; }}"));
    folder.write("high.rs", "#[derive(clap::Args)] pub struct High;");
    let expected = ["circle: low::a low::b", "order: low::b uses high", "framework: high uses clap"];
    assert_eq!(faults(&folder.path("")), expected);
}
