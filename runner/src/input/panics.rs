//! Turns a panic into an error, so that it fails one case and not the run.

use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

/// The message and place of a panic that was caught.
#[derive(Debug)]
pub struct Panic(pub String);

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `work`, catching any panic. Data that `work` was changing when it panicked must not be used again.
///
/// # Errors
/// It panicked. The message and its place are returned and not printed.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(
            move |info| if CONTAINED.get() { LAST_PANIC.set(info.to_string()) } else { usual(info) },
        ));
    });
    let outer = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CONTAINED.set(outer);
    result.map_err(|_| Panic(LAST_PANIC.take()))
}
