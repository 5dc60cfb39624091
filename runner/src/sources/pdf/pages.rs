//! Opens a PDF and reads its pages, so that no file can crash the program or keep it waiting.

use std::{
    io,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use hayro_interpret::{
    InterpreterCache,
    hayro_syntax::{
        LoadPdfError, Pdf,
        object::{
            Dict,
            dict::keys::{COUNT, KIDS, PAGES},
        },
    },
};

use super::{
    columns::Rows,
    glyphs::{self, Endless},
    headings::PageText,
    phrases,
};
use crate::input::panics::catch_panic;

/// How long one page may take. A page of a rulebook takes a fraction of a second.
const PATIENCE: Duration = Duration::from_secs(30);
/// The library follows objects 512 deep, within forms 50 deep.
const STACK_BYTES: usize = 64 << 20;

pub(super) enum Fault {
    Encrypted,
    Damaged(String),
    NoThread(io::Error),
}

/// The text of each page, or None for a page without text that can be read.
pub(super) fn read(bytes: Vec<u8>) -> Result<Vec<Option<PageText>>, Fault> {
    let (sender, receiver) = mpsc::channel();
    let reader = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || catch_panic(|| send_pages(bytes, &sender)))
        .map_err(Fault::NoThread)?;
    let mut pages = Vec::new();
    loop {
        match receiver.recv_timeout(PATIENCE) {
            Ok(page) => pages.push(page),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                let (number, seconds) = (pages.len() + 1, PATIENCE.as_secs());
                return Err(Fault::Damaged(format!("page {number} was not read after {seconds} seconds")));
            }
        }
    }
    match reader.join() {
        Ok(Ok(outcome)) => outcome.map(|()| pages),
        _ => Err(damaged("its structure cannot be read")),
    }
}

fn damaged(cause: &str) -> Fault {
    Fault::Damaged(cause.to_owned())
}

fn send_pages(bytes: Vec<u8>, sender: &Sender<Option<PageText>>) -> Result<(), Fault> {
    let pdf = open(bytes)?;
    let cache = InterpreterCache::new();
    for (index, page) in pdf.pages().iter().enumerate() {
        let glyphs = glyphs::of(page, &cache)
            .map_err(|Endless| Fault::Damaged(format!("page {} draws too much, or draws itself", index + 1)))?;
        if sender.send(PageText::of(&Rows::of(phrases::of(&glyphs)))).is_err() {
            break;
        }
    }
    Ok(())
}

/// The library salvages what it can of a damaged file. That is refused here, as a lost page renumbers those after it.
fn open(bytes: Vec<u8>) -> Result<Pdf, Fault> {
    if !bytes.windows(5).rev().take(1024).any(|end| end == b"%%EOF") {
        return Err(damaged("its end is missing"));
    }
    // A file that has only an owner's password opens without one.
    let pdf = Pdf::new(bytes).map_err(|cause| match cause {
        LoadPdfError::Decryption(_) => Fault::Encrypted,
        LoadPdfError::Invalid => damaged("its structure cannot be read"),
    })?;
    let catalog = pdf.xref().get::<Dict<'_>>(pdf.xref().root_id());
    let tree = catalog.and_then(|it| it.get::<Dict<'_>>(PAGES)).filter(|tree| tree.contains_key(KIDS));
    let listed = tree.ok_or_else(|| damaged("its list of pages is missing"))?.get::<usize>(COUNT).unwrap_or(0);
    match pdf.pages().len() {
        0 => Err(damaged("it has no pages")),
        found if found < listed => Err(Fault::Damaged(format!("it lists {listed} pages, and holds only {found}"))),
        _ => Ok(pdf),
    }
}
