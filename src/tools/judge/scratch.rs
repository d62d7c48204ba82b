//! Temporary files, under `target`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

/// A folder of its own, removed afterwards.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn create() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("scratch-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/target/tmp")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Removes the folders of runs that were interrupted, and so could not remove their own.
pub fn clear_abandoned() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/target/tmp"))
        .into_iter()
        .flatten()
        .flatten()
    {
        let name = entry.file_name().to_string_lossy().into_owned();
        let owner = name.strip_prefix("scratch-").and_then(|rest| rest.split('-').next());
        if owner.and_then(|owner| owner.parse().ok()).is_some_and(has_ended) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Signal 0 is not sent: it only asks whether the process exists. In a container, one that has
/// ended may linger in state Z. Where there is no `sh`, every other run counts as ended.
fn has_ended(id: u32) -> bool {
    let is_running = format!("kill -0 {id} && ! grep -q '^State:.Z' /proc/{id}/status");
    let ask = || process::Command::new("sh").args(["-c", &is_running]).output();
    id != process::id() && !ask().is_ok_and(|answer| answer.status.success())
}
