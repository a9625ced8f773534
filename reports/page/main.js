// Shows the view that the address names, and wires up the top bar.

// Each view, and the tab that it belongs to. A view gives null for an id that it does not have.
const VIEWS = new Map([
  ["overview", [overviewView, runs.length ? "overview" : "fuzzing"]],
  ["causes", [causesView, "causes"]],
  ["cases", [casesView, "cases"]],
  ["case", [caseView, "cases"]],
  ["fuzzing", [fuzzingView, "fuzzing"]],
  ["finding", [findingView, "fuzzing"]],
  ["specification", [specificationView, "specification"]],
  ["clause", [clauseView, "specification"]],
  ["search", [searchView, null]],
]);
const TABS = [...(runs.length ? ["overview", "causes", "cases"] : []), ...(nights.length ? ["fuzzing"] : []), "specification"];

const main = document.getElementById("main");
const searchBox = document.getElementById("search");
const reportTitle = document.title;
let beforeSearch = "#overview";

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;  // An address that was cut short names nothing.
  }
}

function currentPlace() {
  const [, name, id, search] = location.hash.match(/^#?([^/?]*)\/?([^?]*)\??(.*)$/);
  return { name: name || "overview", id: decoded(id), query: Object.fromEntries(new URLSearchParams(search)) };
}

function render() {
  const { name, id, query } = currentPlace();
  const [view, tab] = VIEWS.get(name) ?? [];
  const content = view?.(id, query) ?? heading("Not in this report", ["It has no “", id || name, "”. ", h("a", { href: "#overview" }, "Go to the overview.")]);
  main.replaceChildren(h("div", content));
  document.getElementById("tabs").replaceChildren(
    ...TABS.map((each) => h("a", { href: address(each), "aria-current": each === tab ? "page" : null }, sentence(each))));
  document.title = name === "overview" ? reportTitle : `${main.querySelector("h1").textContent} · ${reportTitle}`;
  searchBox.value = name === "search" ? (query.q ?? "") : "";
  if (name !== "search") beforeSearch = location.hash || "#overview";
}

function arrive() {
  render();
  const target = main.querySelector("[data-target]");
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  return target ?? main;
}

// Changes the view from a control, which keeps the focus.
function navigate(hash, controlId) {
  const staysInView = hash.split("?")[0] === location.hash.split("?")[0];
  history[staysInView ? "replaceState" : "pushState"](null, "", hash);
  arrive();
  document.getElementById(controlId).focus();
}

addEventListener("hashchange", () => arrive().focus({ preventScroll: true }));

searchBox.addEventListener("input", () =>
  navigate(searchBox.value ? address("search", null, { q: searchBox.value }) : beforeSearch, "search"));

document.getElementById("search-form").addEventListener("submit", (event) => {
  event.preventDefault();
  main.querySelector("a, summary")?.focus();
});

document.getElementById("skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});

document.getElementById("theme").addEventListener("click", () => {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === searchBox) return;
  event.preventDefault();
  searchBox.focus();
  searchBox.select();
});

arrive();
