//! The imports between the runner's modules: they run down the table in `src/lib.rs`, and form no cycle at any level.
//!
//! The source is read as text, laid out as `rustfmt` leaves it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use walkdir::WalkDir;

/// The top-level modules. Each may import only from those after it.
const LAYERS: [&str; 7] = ["cli", "report", "explore", "run", "scenario", "sources", "input"];

/// A module's path from the crate's root, such as `["run", "player"]`.
type ModulePath = Vec<String>;

/// Each module, with the modules that it names in a `use` or in any other path.
type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// The code of each module under `src/`, without comments. A `mod name { … }` block is a module of its own.
fn modules() -> BTreeMap<ModulePath, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::<ModulePath, String>::new();
    let files = WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let relative = file.strip_prefix(&src).unwrap().with_extension("");
        let mut module: ModulePath = relative.iter().map(|name| name.display().to_string()).collect();
        module.pop_if(|name| matches!(name.as_str(), "mod" | "lib" | "main"));
        let depth = module.len();
        for line in fs::read_to_string(&file).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")) {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["mod", name, "{"] | [_, "mod", name, "{"] => module.push(name.into()),
                ["}"] => module.truncate(depth),
                _ => *modules.entry(module.clone()).or_default() += &format!("{line}\n"),
            }
        }
    }
    modules
}

/// Takes the path at the start of `code`, and adds it to `paths` under `prefix`. `a::{b, c}` is two paths.
fn take_path<'a>(code: &mut &'a str, mut prefix: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) {
    let (name, rest) = code.split_at(code.find(|c| !is_in_name(c)).unwrap_or(code.len()));
    prefix.push(name);
    *code = rest;
    if let Some(group) = rest.strip_prefix("::{") {
        *code = group;
        while let Some(start) = code.find(|c| is_in_name(c) || c == '}') {
            *code = &code[start..];
            if let Some(rest) = code.strip_prefix('}') {
                return *code = rest;
            }
            take_path(code, prefix.clone(), paths);
        }
    } else if let Some(rest) = rest.strip_prefix("::") {
        *code = rest;
        take_path(code, prefix, paths);
    } else {
        paths.push(prefix);
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn imports() -> Imports {
    let modules = modules();
    // The innermost module on a path. A path into another crate gives the module in which it is written.
    let resolve = |from: &ModulePath, path: &[&str]| {
        let mut module = from.clone();
        for &name in path {
            match name {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if modules.contains_key(&[&module[..], &[name.into()]].concat()) => module.push(name.into()),
                _ => break,
            }
        }
        module
    };
    let imports_of = |module: &ModulePath, mut code: &str| {
        let mut paths = Vec::new();
        while let Some(start) = code.find(is_in_name) {
            code = &code[start..];
            take_path(&mut code, Vec::new(), &mut paths);
        }
        let named = paths.iter().filter(|path| path.len() > 1).map(|path| resolve(module, path));
        named.filter(|other| other != module).collect()
    };
    modules.iter().map(|(module, code)| (module.clone(), imports_of(module, code))).collect()
}

/// The same imports, each taken as one between siblings, or between a module and its child. For example, one from
/// `run::player::idle` of `run::checks::offers` is one from `run::player` of `run::checks`.
fn by_level(imports: &Imports) -> Imports {
    let mut levelled = Imports::new();
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        let [from, to] = [from, to].map(|module| module.iter().take(shared + 1).cloned().collect());
        levelled.entry(from).or_default().insert(to);
    }
    levelled
}

/// A chain of imports that begins with `chain` and returns to its first module.
fn cycle<'a>(imports: &'a Imports, chain: &[&'a ModulePath], seen: &mut BTreeSet<&'a ModulePath>) -> Option<String> {
    imports.get(*chain.last()?)?.iter().find_map(|next| {
        let chain = [chain, &[next]].concat();
        if next == chain[0] {
            return Some(chain.iter().map(|module| module.join("::")).collect::<Vec<_>>().join(" -> "));
        }
        seen.insert(next).then(|| cycle(imports, &chain, seen))?
    })
}

#[test]
fn a_top_level_module_imports_only_from_those_below_it() {
    let layer = |module: &ModulePath| {
        let top = module.first()?;
        Some(LAYERS.iter().position(|layer| layer == top).unwrap_or_else(|| panic!("`{top}` is not in LAYERS")))
    };
    let imports = imports();
    let mut upward = Vec::new();
    for (from, all) in &imports {
        let own = layer(from);
        let above = all.iter().filter(|to| layer(to) < own);
        upward.extend(above.map(|to| format!("{} imports {}", from.join("::"), to.join("::"))));
    }
    assert!(upward.is_empty(), "these imports run up the table:\n{}", upward.join("\n"));

    // Otherwise the test would pass if it found no imports at all.
    let of_cli = &by_level(&imports)[&vec![LAYERS[0].to_owned()]];
    assert!(LAYERS[1..].iter().all(|layer| of_cli.contains(&vec![layer.to_string()])), "{of_cli:?}");
}

#[test]
fn no_modules_import_one_another_in_a_cycle() {
    let imports = by_level(&imports());
    let cycles: Vec<_> = imports.keys().filter_map(|module| cycle(&imports, &[module], &mut BTreeSet::new())).collect();
    assert!(cycles.is_empty(), "these imports form cycles:\n{}", cycles.join("\n"));
}
