//! The ways in which a page can draw its text: operators, colours and fonts.

use lopdf::{Document, Object, dictionary};

use super::{
    NOWHERE, THERE, assert_on_each_page, assert_verdicts,
    books::{add_form, add_resource, book, numbers, saved, stream, text, tree},
};

#[test]
fn every_text_operator_draws_and_moves() {
    let pages = [
        "14 TL (Before) Tj (Spice Blow) ' (After) '",
        "14 TL (Before) Tj 2 1 (Spice Blow) \" 0 0 (After) \"",
        "(Before) Tj 0 -14 TD (Spice Blow) Tj T* (After) Tj",
        "(Before) Tj 1 0 0 1 50 686 Tm [(S) 20 (pice) -280 (Blo) 15 (w)] TJ 0 -14 Td (After) Tj",
        "50 Tz (Spice ) Tj (Blow) Tj",
        "250 Tz (Spice ) Tj (Blow) Tj",
        "18 Tw (Spice Blow) Tj",
        "(Spice ) Tj 3 Ts (Blow) Tj",
        "3 Tr (Spice Blow) Tj",
        "7 Tr (Spice Blow) Tj",
        "/F 1 Tf 12 0 3 12 50 700 Tm (Spice Blow) Tj",
    ];
    let pdf = book(&pages.map(|operators| format!("BT /F 12 Tf 50 700 Td {operators} ET")));
    assert_on_each_page(&saved(pdf), pages.len(), &[("Spice Blow", THERE)]);
}

#[test]
fn a_form_is_placed_by_its_own_matrix() {
    let mut pdf = book(&[text(50, 700, 12, "Spice") + "/Right Do /Outer Do"]);
    add_form(&mut pdf, "Right", [1, 0, 0, 1, 270, 0], &text(50, 700, 12, "Storm"));
    add_form(&mut pdf, "Outer", [1, 0, 0, 1, 50, 600], "1 0 0 1 0 86 cm /Inner Do");
    add_form(&mut pdf, "Inner", [2, 0, 0, 2, 0, 0], &text(0, 0, 6, "Blow"));
    assert_on_each_page(&saved(pdf), 1, &[("Spice Blow", THERE), ("Storm", THERE), ("Spice Storm", NOWHERE)]);
}

#[test]
fn a_heading_that_is_drawn_twice_is_read_once() {
    let heading = |x, y| text(x, y, 18, "Killing Alliances");
    let twice = |letter| format!("q ({letter}) Tj Q ({letter}) Tj ");
    let pages = [
        format!("2 Tr {}", heading(50, 700)),
        format!("1 Tr {} 0 Tr {}", heading(50, 700), heading(50, 700)),
        heading(52, 698) + &heading(50, 700),
        heading(50, 700) + &text(50, 680, 10, "Some text.") + &heading(51, 700),
        "BT /F 18 Tf 2 Tr 50 700 Td (Killing ) Tj (Alli) Tj (ances) Tj ET".to_owned(),
        format!("BT /F 18 Tf 50 700 Td {} ET", "Killing Alliances".chars().map(twice).collect::<String>()),
        format!("-1 Tc {}", heading(50, 700)),
    ];
    assert_on_each_page(&saved(book(&pages)), pages.len(), &[("Killing Alliances", THERE)]);
}

#[test]
fn no_colour_or_image_loses_a_page() {
    let paints: [&[u8]; 9] = [
        b"/Indexed cs 1 sc /Indexed CS 0 SC",
        b"/Spot cs 0.5 scn",
        b"/Inks cs 0.5 scn",
        b"/Icc cs 1 0 0 scn",
        b"/Lab cs 50 0 0 sc",
        b"/Pattern cs /Tiles scn",
        b"/Absent cs 1 scn /Absent sh /Absent gs /Absent Do",
        b"BI /W 4 /H 2 /BPC 8 /CS /G ID (\xff EI\x80\x00( EI",
        b"BI /W 1 /H 1 /BPC 8 /CS [/I /RGB 0 <ff0000>] /F /AHx ID 00> EI",
    ];
    let heading = text(50, 700, 12, "Storm");
    let mut pdf = book(&paints.map(|paint| [paint, b" 0 0 9 9 re f ", heading.as_bytes()].concat()));
    let tint = || Object::from(dictionary! {"FunctionType" => 2, "Domain" => numbers([0, 1]), "N" => 1});
    let profile = stream(&mut pdf, dictionary! {"N" => 3}, "no profile");
    for (name, space) in [
        ("Indexed", vec!["Indexed".into(), "DeviceRGB".into(), 1.into(), Object::string_literal("abcdef")]),
        ("Spot", vec!["Separation".into(), "Gold".into(), "DeviceGray".into(), tint()]),
        ("Inks", vec!["DeviceN".into(), vec!["Gold".into()].into(), "DeviceGray".into(), tint()]),
        ("Icc", vec!["ICCBased".into(), profile.into()]),
        ("Lab", vec!["Lab".into(), dictionary! {"WhitePoint" => numbers([1, 1, 1])}.into()]),
    ] {
        add_resource(&mut pdf, "ColorSpace", name, space);
    }
    let tiles = dictionary! {
        "PatternType" => 1, "PaintType" => 1, "TilingType" => 1, "BBox" => numbers([0, 0, 2, 2]),
        "XStep" => 2, "YStep" => 2, "Resources" => dictionary! {},
    };
    let tiles = stream(&mut pdf, tiles, "0 0 1 1 re f");
    add_resource(&mut pdf, "Pattern", "Tiles", tiles);
    assert_on_each_page(&saved(pdf), paints.len(), &[("Storm", THERE)]);
}

/// Adds a font of two-byte codes, which says what they mean if it is given the `bfchar` lines.
fn add_composite_font(pdf: &mut Document, name: &str, meanings: &[&str]) {
    let glyphs = dictionary! {
        "Type" => "Font", "Subtype" => "CIDFontType2", "BaseFont" => "Display", "DW" => 600,
        "FontDescriptor" => dictionary! {"FontName" => "Display", "Flags" => 4},
    };
    let mut font = dictionary! {
        "Type" => "Font", "Subtype" => "Type0", "BaseFont" => "Display", "Encoding" => "Identity-H",
        "DescendantFonts" => vec![glyphs.into()],
    };
    if !meanings.is_empty() {
        let map = format!(
            "begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange {} beginbfchar {} endbfchar endcmap",
            meanings.len(),
            meanings.join(" ")
        );
        font.set("ToUnicode", stream(pdf, dictionary! {}, map));
    }
    add_resource(pdf, "Font", name, font);
}

/// Adds a Type 3 font whose codes 1 to 5 spell `first`, each glyph 50 times `scale` wide.
fn add_drawn_font(pdf: &mut Document, name: &str, scale: f32) {
    let square = stream(pdf, dictionary! {}, "50 0 0 0 40 70 d1 0 0 40 70 re f");
    let letters = ["f", "i", "r", "s", "t"];
    let font = dictionary! {
        "Type" => "Font", "Subtype" => "Type3", "FontBBox" => numbers([0, 0, 40, 70]),
        "FontMatrix" => numbers([scale, 0.0, 0.0, scale, 0.0, 0.0]),
        "FirstChar" => 1, "LastChar" => 5, "Widths" => numbers([50; 5]),
        "Encoding" => dictionary! {"Differences" => [numbers([1]), letters.map(Object::from).to_vec()].concat()},
        "CharProcs" => letters.into_iter().map(|letter| (letter, square.into())).collect::<lopdf::Dictionary>(),
    };
    add_resource(pdf, "Font", name, font);
}

#[test]
fn every_kind_of_font_and_ligature_is_read() {
    let pages = [
        "/F 12 Tf (\\256rst) Tj",
        "/Mapped 12 Tf <000100020003> Tj",
        "/Mapped 12 Tf <000400050006> Tj",
        "/Drawn 12 Tf <0102030405> Tj",
        "/Bitmap 0.12 Tf [<0102> -10000 <030405>] TJ",
        "/Unmapped 12 Tf /Span <</ActualText (First)>> BDC /P BMC <00010002> Tj EMC <00030004> Tj EMC",
        "/Unmapped 12 Tf /Span <</ActualText <feff00660069>>> BDC <0001> Tj EMC /F 12 Tf (rst) Tj",
    ];
    let mut pdf = book(&pages.map(|operators| format!("BT 50 700 Td {operators} ET ") + &text(320, 700, 12, "Storm")));
    let meanings =
        ["<0001> <00660069>", "<0002> <0072>", "<0003> <fb06>", "<0004> <fb01>", "<0005> <f772>", "<0006> <f773f774>"];
    add_composite_font(&mut pdf, "Mapped", &meanings);
    add_composite_font(&mut pdf, "Unmapped", &[]);
    add_drawn_font(&mut pdf, "Drawn", 0.01);
    add_drawn_font(&mut pdf, "Bitmap", 1.0);
    assert_on_each_page(&saved(pdf), pages.len(), &[("First", THERE), ("Storm", THERE)]);
}

#[test]
fn words_that_cannot_be_read_contradict_no_citation() {
    let page = |glyphs| format!("BT /Unmapped 12 Tf 50 700 Td <{glyphs}> Tj ET ") + &text(50, 680, 12, "Nexus");
    let mut pdf = book(&[page("01010102010301040105"), page("0101"), text(50, 700, 12, "Storm")]);
    add_composite_font(&mut pdf, "Unmapped", &[]);
    let verdicts = [
        (1, "Storm", "that page has words in a font whose letters cannot be read"),
        (1, "Nexus", THERE),
        (2, "Revival", NOWHERE),
    ];
    assert_verdicts(&saved(pdf), &verdicts);
}

#[test]
fn text_outside_the_cropped_page_is_not_on_it() {
    let mut pdf = book(&[text(50, 700, 12, "Storm") + &text(350, 600, 12, "Revival")]);
    tree(&mut pdf).set("CropBox", numbers([0, 0, 300, 800]));
    assert_on_each_page(&saved(pdf), 1, &[("Storm", THERE), ("Revival", NOWHERE)]);
}
