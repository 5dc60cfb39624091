//! Lets Ctrl-C stop a long search, where it would otherwise end the sitting and lose what is not saved.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use signal_hook::{consts::SIGINT, flag};

struct Flags {
    /// Whether Ctrl-C ends the process, as it does outside a search.
    is_fatal: Arc<AtomicBool>,
    is_pressed: Arc<AtomicBool>,
}

/// If the handlers cannot be set, Ctrl-C does what it always does.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { is_fatal: Arc::default(), is_pressed: Arc::default() };
    let _ = flag::register_conditional_default(SIGINT, flags.is_fatal.clone())
        .and_then(|_| flag::register(SIGINT, flags.is_pressed.clone()));
    flags
});

/// Does the work, and gives it a way to ask whether Ctrl-C has been pressed since it began.
pub fn interruptible<T>(work: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
    FLAGS.is_pressed.store(false, SeqCst);
    FLAGS.is_fatal.store(false, SeqCst);
    let done = work(&|| FLAGS.is_pressed.load(SeqCst));
    FLAGS.is_fatal.store(true, SeqCst);
    done
}
