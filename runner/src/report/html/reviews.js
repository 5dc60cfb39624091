// Lists the unreviewed scenarios that the page leaves out: those of SCENARIOS to which it has no link.
"use strict";

document.querySelector("#rest button").addEventListener("click", () => {
  const listed = new Set([...document.links].map((link) => link.getAttribute("href")));
  const pages = SCENARIOS.map((entry) => ({ ...entry, href: "../" + entry.href.split("#")[0] }));
  const rows = pages.filter(({ href }) => !listed.has(href)).map(({ href, title, place }) => {
    const item = document.createElement("li");
    item.append(
      Object.assign(document.createElement("a"), { href, textContent: title }),
      Object.assign(document.createElement("small"), { textContent: place }));
    return item;
  });
  document.querySelector("#rest").replaceWith(...rows);
  rows[0].querySelector("a").focus();
});
