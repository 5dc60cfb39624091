//! Files that are packed, locked or damaged.

use std::{collections::BTreeMap, sync::Arc};

use lopdf::{
    Document, EncryptionState, EncryptionVersion, Object, Permissions, dictionary,
    encryption::crypt_filters::{Aes128CryptFilter, CryptFilter},
};

use super::{
    THERE, assert_on_each_page,
    books::{TREE, add_form, add_resource, book, saved, text, tree},
};
use crate::support::Folder;

/// A book of one page, whose heading is `Storm`.
fn storm() -> Document {
    book(&["BT /F 12 Tf 14 TL 50 700 Td (Storm) ' ET"])
}

fn changed(change: impl FnOnce(&mut Document)) -> Vec<u8> {
    let mut pdf = storm();
    change(&mut pdf);
    saved(pdf)
}

fn locked_with_rc4(user_password: &str) -> Vec<u8> {
    changed(|pdf| {
        let (owner_password, permissions) = ("owner", Permissions::empty());
        let version =
            EncryptionVersion::V2 { document: pdf, owner_password, user_password, key_length: 128, permissions };
        pdf.encrypt(&EncryptionState::try_from(version).unwrap()).unwrap();
    })
}

fn locked_with_aes(user_password: &str) -> Vec<u8> {
    changed(|pdf| {
        let filter: Arc<dyn CryptFilter> = Arc::new(Aes128CryptFilter);
        let version = EncryptionVersion::V4 {
            document: pdf,
            encrypt_metadata: true,
            crypt_filters: BTreeMap::from([(b"StdCF".to_vec(), filter)]),
            stream_filter: b"StdCF".to_vec(),
            string_filter: b"StdCF".to_vec(),
            owner_password: "owner",
            user_password,
            permissions: Permissions::empty(),
        };
        pdf.encrypt(&EncryptionState::try_from(version).unwrap()).unwrap();
    })
}

#[test]
fn object_streams_and_an_owners_password_are_read() {
    let mut packed = Vec::new();
    storm().save_modern(&mut packed).unwrap();
    assert!(packed.windows(6).any(|name| name == b"ObjStm"));
    for file in [packed, locked_with_rc4(""), locked_with_aes("")] {
        assert_on_each_page(&file, 1, &[("Storm", THERE)]);
    }
}

#[test]
fn a_loop_that_hides_no_text_is_passed_over() {
    let operators = ["/Loop cs 0 sc", "/Form Do", "BT /Loop 9 Tf ET"];
    let mut pdf = book(&operators.map(|operators| format!("{operators}\n{}", text(50, 700, 12, "Storm"))));
    let [colours, font] = [(); 2].map(|()| pdf.new_object_id());
    pdf.objects.insert(colours, vec!["Indexed".into(), colours.into(), 0.into(), Object::string_literal("a")].into());
    let looped = dictionary! {"Subtype" => "Type0", "Encoding" => font, "DescendantFonts" => vec![font.into()]};
    pdf.objects.insert(font, looped.into());
    add_resource(&mut pdf, "ColorSpace", "Loop", colours);
    add_resource(&mut pdf, "Font", "Loop", font);
    add_form(&mut pdf, "Form", [1, 0, 0, 1, 0, 0], "/Form Do");
    tree(&mut pdf).set("Parent", TREE);
    tree(&mut pdf).remove(b"MediaBox");
    tree(&mut pdf).get_mut(b"Kids").unwrap().as_array_mut().unwrap().push(TREE.into());
    assert_on_each_page(&saved(pdf), operators.len(), &[("Storm", THERE)]);
}

#[test]
fn a_scanned_encrypted_or_broken_file_gets_its_cause() {
    let folder = Folder::new();
    let mut endless = book(&["", "/Form Do"]);
    add_form(&mut endless, "Form", [1, 0, 0, 1, 0, 0], "/Form Do /Form Do");
    let whole = saved(storm());
    for (content, cause) in [
        (saved(book(&["", ""])), "it may be a scan"),
        (saved(book(&["[".repeat(100_000)])), "no text that can be read"),
        (locked_with_rc4("secret"), "is encrypted"),
        (locked_with_aes("secret"), "is encrypted"),
        (whole[..whole.len() - 100].to_vec(), "is a damaged PDF: its end is missing"),
        (b"%PDF-1.7\n1 0 obj\n%%EOF".to_vec(), "is a damaged PDF: its structure cannot be read"),
        (changed(|pdf| tree(pdf).set("Kids", vec![TREE.into()])), "is a damaged PDF: it has no pages"),
        (changed(|pdf| tree(pdf).set("Count", 2)), "is a damaged PDF: it lists 2 pages, and holds only 1"),
        (changed(|pdf| drop(tree(pdf).remove(b"Kids"))), "is a damaged PDF: its list of pages is missing"),
        (saved(endless), "is a damaged PDF: page 2 draws too much, or draws itself"),
        (saved(book(&[text(0, 0, 1, &"a".repeat(200_001))])), "page 1 draws too much"),
        (b"<html>Not found</html>".to_vec(), "is not a PDF"),
        (Vec::new(), "is not a PDF"),
    ] {
        folder.write("book.pdf", content);
        folder.run(&["verify-pages", "rulebook", "book.pdf"]).assert(2, &[cause]).assert_lacks("panicked");
    }
    folder.write("book.pdf", whole);
    folder.run(&["verify-pages", "rulebook", "book.pdf"]).assert(0, &["The known file has 24 pages.", "not checked"]);
    folder.run(&["verify-pages", "rulebook", "lost.pdf"]).assert(2, &["cannot read lost.pdf"]);
    folder.run(&["verify-pages", "rulebok", "book.pdf"]).assert(2, &["did you mean `rulebook`?"]);
    folder.run(&["verify-pages", "components", "book.pdf"]).assert(2, &["not a document with pages"]);
}
