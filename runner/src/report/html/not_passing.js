
// The filter over a long list of cases that do not pass. It keeps the rows that have every word typed.

const filter = document.querySelector("#filter");
const folders = [...document.querySelectorAll("#not-passing details")].map((folder) => {
  const name = folder.querySelector("summary span").textContent;
  const textOf = (item) => [name, ...[...item.querySelectorAll("span, a, small")].map((part) => part.textContent)].join(" ");
  const rows = [...folder.querySelectorAll("li")].map((item) => ({ item, text: textOf(item).toLowerCase() }));
  return { folder, rows };
});

filter?.addEventListener("input", () => {
  const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
  let kept = 0;
  for (const { folder, rows } of folders) {
    for (const { item, text } of rows) item.hidden = !words.every((word) => text.includes(word));
    const shown = rows.filter(({ item }) => !item.hidden);
    const cases = shown.reduce((sum, { item }) => sum + item.querySelectorAll("a:not(.rule)").length, 0);
    folder.hidden = cases === 0;
    folder.querySelector("summary small").textContent = counted(cases, "case");
    kept += cases;
  }
  for (const { folder } of folders) folder.open = words.length > 0 && kept <= MOST_SHOWN;
  document.querySelector("#filtered").textContent = words.length ? `${counted(kept, "case")} with these words` : "";
});
