//! Stops a learner's program before it takes all the memory of their machine. This is no module of
//! the library, which forbids `unsafe`: it is compiled into each such program.

use super::driver::MOST_MEBIBYTES;
use super::message::{self, Subject};
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

static BYTES_HELD: AtomicUsize = AtomicUsize::new(0);
/// The message that ends the program needs memory too, and must be given it.
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Nothing in an allocator may panic, so neither `+` nor `eprintln!` will do here.
fn count_in(bytes: usize) {
    let held = BYTES_HELD.fetch_add(bytes, Relaxed).saturating_add(bytes);
    if held > MOST_MEBIBYTES << 20 && !IS_ENDING.swap(true, Relaxed) {
        let _ = io::stderr().write_all(message::framed(Subject::OutOfMemory, "").as_bytes());
        std::process::exit(1);
    }
}

// SAFETY: Every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count_in(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        BYTES_HELD.fetch_sub(layout.size(), Relaxed);
        count_in(new_size);
        unsafe { System.realloc(pointer, layout, new_size) }
    }
}
