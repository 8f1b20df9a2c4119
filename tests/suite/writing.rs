//! Whatever goes wrong while writing, old files stay whole and no partial ones are left.

use crate::support::{Folder, rect};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

fn with_an_old_file(side: usize) -> Folder {
    let folder = Folder::with(&rect("HexFlat", side, side, ""));
    folder.write("b.png", "old");
    folder
}

fn is_untouched(folder: &Folder) -> bool {
    folder.names() == ["b.png", "s.ron"] && folder.text("b.png") == "old"
}

#[test]
fn a_disk_that_fills_up() {
    let folder = with_an_old_file(8);
    let script =
        format!("trap '' XFSZ; ulimit -f 8; exec {} export s.ron -o b.png --dpi 100", env!("CARGO_BIN_EXE_sandtable"));
    let output = folder.command("sh", "-c").arg(script).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("cannot write b.png")
            && is_untouched(&folder)
    );
}

#[test]
fn a_read_only_file_or_folder() {
    let folder = with_an_old_file(2);
    std::fs::set_permissions(folder.path("b.png"), PermissionsExt::from_mode(0o444)).unwrap();
    folder.refuses("export s.ron -o b.png --dpi 20", "read-only");
    // Not even root can write here.
    folder.refuses("export s.ron -o /proc/b.png --dpi 20", "cannot write");
    assert!(is_untouched(&folder));
}

#[test]
fn a_link_is_followed_and_not_replaced() {
    let folder = with_an_old_file(2);
    symlink("b.png", folder.path("link.png")).unwrap();
    folder.json("export s.ron -o link.png --dpi 20");
    assert!(folder.path("link.png").is_symlink() && folder.read("b.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = with_an_old_file(100);
    let mut child =
        folder.sandtable("cells s.ron --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_in_the_middle_of_an_export() {
    let folder = with_an_old_file(150);
    let child = folder.sandtable("export s.ron -o b.png").stderr(Stdio::piped()).spawn().unwrap();
    let is_writing = || {
        let open = std::fs::read_dir(format!("/proc/{}/fd", child.id()))
            .unwrap()
            .filter_map(|file| std::fs::read_link(file.ok()?.path()).ok());
        open.into_iter().any(|file| file.parent() == Some(folder.path("").as_path()) && !file.ends_with("s.ron"))
    };
    assert!((0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        is_writing()
    }));
    folder.command("sh", "-c").arg(format!("kill -INT {}", child.id())).status().unwrap();
    assert!(!child.wait_with_output().unwrap().status.success() && is_untouched(&folder));
}

#[test]
fn a_file_over_the_limit_is_not_read() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("s.ron")).unwrap().set_len(65 << 20).unwrap();
    folder.refuses("check s.ron", "limit of 64 MB");
    folder.refuses("check /dev/zero", "limit of 64 MB");
}
