//! The console that Windows opens beside a program that is started by a double click.
//!
//! The program stays a console program, since a shell neither waits for the other kind nor shows what it prints.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// A console that no other process shares was made for this one. One that a shell is using stays.
#[expect(unsafe_code, reason = "Windows offers this in no other way")]
pub fn close_if_ours() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as Windows is told, and nothing has been written to the console or holds its handles.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
