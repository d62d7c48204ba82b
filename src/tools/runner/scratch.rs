//! Temporary files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A folder of its own, removed afterwards. One that an interrupted run leaves goes with
/// `cargo clean`.
pub struct Scratch(PathBuf);

impl Scratch {
    /// It gets the first number that is free. So one run after another uses the same path, and the
    /// compiler can reuse its work.
    pub fn inside(parent: &Path) -> Result<Scratch, String> {
        let explain =
            |error| format!("Cannot make a folder to build in, in {}: {error}", parent.display());
        fs::create_dir_all(parent).map_err(explain)?;
        let mut number = 0;
        loop {
            let folder = parent.join(format!("scratch-{number}"));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                result => return result.map(|()| Scratch(folder)).map_err(explain),
            }
        }
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf, String> {
        let path = self.0.join(name);
        fs::write(&path, content)
            .map_err(|error| format!("Cannot write the file {}: {error}", path.display()))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A folder beside the running test program. So it lies wherever Cargo builds, by whatever setting.
pub fn parent() -> PathBuf {
    env::current_exe().expect("a running program has a path").with_file_name("practice-builds")
}
