//! Where a scenario's pictures are, and how their paths are written.

use super::model::Scenario;
use crate::format::Key;
use crate::format::problem::keys;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

/// The file that a scenario in `folder` means. A path typed on Windows is understood everywhere.
pub fn picture_path(typed: &str, folder: &Path) -> PathBuf {
    let as_typed = folder.join(typed);
    // Elsewhere a backslash can be part of a name.
    if as_typed.exists() { as_typed } else { folder.join(typed.replace('\\', "/")) }
}

/// Someone else's scenario can name any picture on this computer, and an export would pass it on.
fn warning_if_outside(typed: &str, folder: &Path) -> Option<String> {
    let picture = picture_path(typed, folder).canonicalize().ok()?;
    if picture.starts_with(absolute(folder).canonicalize().ok()?) {
        return None;
    }
    let picture = picture.display();
    Some(format!("the picture {picture} is outside the scenario's folder; an export of the board will contain it"))
}

impl Scenario {
    /// Those of the kinds and of the units, as typed, each with its place in the file.
    pub fn unit_pictures(&self) -> impl Iterator<Item = (Vec<Key>, &str)> {
        let of_kinds = self.kinds.iter().enumerate().map(|(n, kind)| ("kinds", n, &kind.picture));
        let of_units = self.units.iter().enumerate().map(|(n, unit)| ("units", n, &unit.picture));
        of_kinds.chain(of_units).filter_map(|(list, n, typed)| {
            let typed = typed.as_deref()?;
            Some((keys![list, n, "picture"], typed))
        })
    }

    /// The background, and then those of the units.
    pub fn pictures(&self) -> impl Iterator<Item = (Vec<Key>, &str)> {
        let background = self.background.iter().map(|background| background.picture.as_str());
        background.map(|typed| (keys!["background", "picture"], typed)).chain(self.unit_pictures())
    }

    /// A warning for each picture that is not under `folder`, with its place.
    pub fn outside_pictures(&self, folder: &Path) -> impl Iterator<Item = (Vec<Key>, String)> {
        self.pictures().filter_map(|(place, typed)| Some((place, warning_if_outside(typed, folder)?)))
    }

    /// As it must be written in the folder `to`, for its pictures still to be found.
    pub fn with_pictures_moved(mut self, from: &Path, to: &Path) -> Self {
        for typed in self.pictures_mut() {
            let path = relative_to(to, &picture_path(typed, from));
            *typed = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        }
        self
    }

    /// Renames its pictures as if they all lay in one folder, and gives the file that each new name stands for.
    pub fn gather_pictures(&mut self, from: &Path) -> BTreeMap<String, PathBuf> {
        let mut paths: Vec<PathBuf> = self.pictures().map(|(_, typed)| picture_path(typed, from)).collect();
        // Those that lie there already keep their names.
        paths.sort_by_key(|path| path.parent() != Some(from));
        let mut gathered = BTreeMap::new();
        let mut names: BTreeMap<PathBuf, String> = BTreeMap::new();
        for path in paths {
            if names.contains_key(&path) {
                continue;
            }
            let own = path.file_name().unwrap_or_default().to_string_lossy().replace(['\\', ':'], "-");
            let mut name = own.clone();
            for number in 2.. {
                if !gathered.contains_key(&name) {
                    break;
                }
                name = format!("{number}-{own}");
            }
            gathered.insert(name.clone(), path.clone());
            names.insert(path, name);
        }
        for typed in self.pictures_mut() {
            if let Some(name) = names.get(&picture_path(typed, from)) {
                typed.clone_from(name);
            }
        }
        gathered
    }

    fn pictures_mut(&mut self) -> impl Iterator<Item = &mut String> {
        (self.background.iter_mut().map(|background| &mut background.picture))
            .chain(self.kinds.iter_mut().filter_map(|kind| kind.picture.as_mut()))
            .chain(self.units.iter_mut().filter_map(|unit| unit.picture.as_mut()))
    }
}

/// The empty path is the current folder.
fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}

/// The way from `folder` to `file`. Between two drives there is none, and the path stays absolute.
fn relative_to(folder: &Path, file: &Path) -> PathBuf {
    let (folder, file) = (absolute(folder), absolute(file));
    if let Ok(inside) = file.strip_prefix(&folder)
        && !inside.components().any(|step| step == Component::ParentDir)
    {
        return inside.to_owned();
    }
    // `..` leads out of the folder that a link points to, not the one that holds the link.
    let start = without_links(&folder);
    let end = without_links(file.parent().unwrap_or(&file)).join(file.file_name().unwrap_or_default());
    for (climbed, ancestor) in start.ancestors().enumerate() {
        if let Ok(down) = end.strip_prefix(ancestor) {
            return std::iter::repeat_n(Component::ParentDir, climbed).chain(down.components()).collect();
        }
    }
    file
}

/// As far as the folder exists.
fn without_links(folder: &Path) -> PathBuf {
    for ancestor in folder.ancestors() {
        if let (Ok(real), Ok(rest)) = (ancestor.canonicalize(), folder.strip_prefix(ancestor)) {
            return real.join(rest);
        }
    }
    folder.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(picture: &str, from: &Path, to: &Path) -> String {
        let text = format!(
            "(board: (tiling: Square, shape: Rect(cols: 1, rows: 1)), background: (picture: {picture:?}, width: 9))"
        );
        let scenario = (**crate::Table::parse(&text).unwrap().scenario()).clone();
        scenario.with_pictures_moved(from, to).background.unwrap().picture
    }

    #[test]
    fn a_path_is_saved_relative_and_with_slashes() {
        let root = tempfile::tempdir().unwrap();
        let [home, games] = ["home", "games/1815"].map(|name| root.path().join(name));
        for folder in [&home.join("maps"), &games] {
            std::fs::create_dir_all(folder).unwrap();
        }
        assert_eq!(moved(r"maps\a.png", &home, &home), "maps/a.png");
        assert_eq!(moved(r"maps\a.png", &home, &games), "../../home/maps/a.png");
        assert_eq!(moved("../../home/maps/a.png", &games, &home), "maps/a.png");
        assert_eq!(moved("a.png", &home, &home.join("maps")), "../a.png");
        assert_eq!(moved("gone/a.png", &home, &games), "../../home/gone/a.png");
        assert_eq!(moved(home.join("a.png").to_str().unwrap(), Path::new(""), &games), "../../home/a.png");
    }

    #[cfg(unix)]
    #[test]
    fn a_path_saved_through_a_linked_folder_still_leads_to_the_picture() {
        let root = tempfile::tempdir().unwrap();
        let (deep, link) = (root.path().join("a/b"), root.path().join("link"));
        std::fs::create_dir_all(&deep).unwrap();
        std::os::unix::fs::symlink(&deep, &link).unwrap();
        assert_eq!(moved("map.png", root.path(), &link), "../../map.png");
        assert_eq!(moved("link/map.png", root.path(), root.path()), "link/map.png");
    }
}
