//! PDFs for the tests of `verify-pages`.

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};

/// The root of every book's tree of pages.
pub const TREE: ObjectId = (1, 0);

/// A PDF with a page for each of these content streams. It has Helvetica as `/F`, and Courier as `/Mono`.
pub fn book(contents: &[impl AsRef<[u8]>]) -> Document {
    let mut pdf = Document::with_version("1.5");
    assert_eq!(pdf.new_object_id(), TREE);
    let mut kids: Vec<Object> = Vec::new();
    for content in contents {
        let content = stream(&mut pdf, dictionary! {}, content);
        kids.push(pdf.add_object(dictionary! {"Type" => "Page", "Parent" => TREE, "Contents" => content}).into());
    }
    let font = |name: &str| dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => name};
    let pages = dictionary! {
        "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids, "MediaBox" => numbers([0, 0, 600, 800]),
        "Resources" => dictionary! {"Font" => dictionary! {"F" => font("Helvetica"), "Mono" => font("Courier")}},
    };
    pdf.objects.insert(TREE, pages.into());
    let root = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => TREE});
    pdf.trailer.set("Root", root);
    pdf.trailer.set("ID", vec![Object::string_literal("test"); 2]);
    pdf
}

pub fn numbers(numbers: impl IntoIterator<Item = impl Into<Object>>) -> Vec<Object> {
    numbers.into_iter().map(Into::into).collect()
}

pub fn stream(pdf: &mut Document, dictionary: Dictionary, content: impl AsRef<[u8]>) -> ObjectId {
    pdf.add_object(Stream::new(dictionary, content.as_ref().to_vec()))
}

pub fn tree(pdf: &mut Document) -> &mut Dictionary {
    pdf.get_dictionary_mut(TREE).unwrap()
}

/// Gives every page a resource, such as a `Font`, under `name`.
pub fn add_resource(pdf: &mut Document, kind: &str, name: &str, resource: impl Into<Object>) {
    let resources = tree(pdf).get_mut(b"Resources").unwrap().as_dict_mut().unwrap();
    let mut of_kind = resources.get(kind.as_bytes()).and_then(Object::as_dict).cloned().unwrap_or_default();
    of_kind.set(name, resource);
    resources.set(kind, of_kind);
}

pub fn add_form(pdf: &mut Document, name: &str, matrix: [i32; 6], content: &str) {
    let form = dictionary! {"Subtype" => "Form", "BBox" => numbers([0, 0, 600, 800]), "Matrix" => numbers(matrix)};
    let form = stream(pdf, form, content);
    add_resource(pdf, "XObject", name, form);
}

/// The operators that draw `text` in Helvetica.
pub fn text(x: i32, y: i32, size: i32, text: &str) -> String {
    format!("BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n")
}

pub fn saved(mut pdf: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}
