// Small parts of every view. Text enters the page only through `append`, so it is never markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

// h("p.note", {title: "…"}, children…). Children that are false, null or empty are left out.
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  return fill(element, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const icon = (name) =>
  svg("svg", { class: `icon icon-${name}`, "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

const STATUS_NAMES = {
  pass: "pass",
  fail: "fail",
  observed: "observed difference",
  known: "known deviation",
  intended: "intended difference",
  unsupported: "unsupported",
  error: "adapter error",
};

const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const topicName = (topic) => sentence(topic.id.replaceAll("-", " "));
const timeOf = (created) => created.replace(/T(\d\d:\d\d).*/, " $1 UTC");

// The address of a view, such as "#case/ID?run=LABEL".
function address(view, id, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return `#${view}${id ? "/" + encodeURIComponent(id) : ""}${search ? "?" + search : ""}`;
}

// A long id breaks at its dots.
const breakable = (id) => id.split(".").map((part, index) => [index > 0 && [".", h("wbr")], part]);
const clauseLink = (clause) => h("a.id", { href: address("clause", clause.id) }, breakable(clause.id));
const caseLink = (test, run) => h("a.id", { href: address("case", test.id, { run: run?.label }) }, breakable(test.id));
const levelTag = (level) => level && h("span.tag", level);
const chip = (status, label = STATUS_NAMES[status]) => h(`span.chip.${status}`, icon(status), label);
const nothing = (text) => h("p.nothing", text);

const mark = (status) =>
  h(`span.mark.${status}`, { role: "img", "aria-label": STATUS_NAMES[status], title: STATUS_NAMES[status] }, icon(status));

// A result file may come from anyone, so only a web address becomes a link.
const webLink = (text) =>
  text.split(/(https?:\/\/\S*[^\s.,;)])/).map((part, index) =>
    index % 2 ? h("a", { href: part, rel: "noreferrer" }, part.replace(/^https:\/\//, "").replace("#:~:text=", " › ")) : prose(part));

const prose = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", part) : part));
// A title that starts with a name from code, such as no_grad, keeps its spelling.
const titleText = (title) => prose(title.replace(/^[a-z]+[ ']/, sentence));
const clauseTitle = ({ title, id }) => titleText(title || id);
const paragraphs = (text) => text.split(/\n\s*\n/).filter(Boolean).map((part) => h("p", prose(part)));

const heading = (title, lead) => h("div.heading", h("h1", title), lead && h("p.lead", lead));

// A keyboard can scroll only what it can focus, and a header sticks only outside a scrolling box.
// So a box scrolls only while its content is too wide.
const widths = new ResizeObserver((entries) => {
  for (const { target: box } of entries) {
    if (!box.isConnected) widths.unobserve(box);
    const fits = box.firstChild.offsetWidth <= box.clientWidth;
    box.classList.toggle("fits", fits);
    box.tabIndex = fits ? -1 : 0;
  }
});

function scroller(label, content) {
  const box = h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, content);
  widths.observe(box);
  return box;
}

const table = (columns, rows) =>
  h("table.plain", h("thead", h("tr", columns.map((name) => h("th", { scope: "col" }, name)))), h("tbody", rows));

// A <details> whose body is made when it first opens.
function disclosure(selector, summary, makeBody, open = false) {
  const details = h(selector, h("summary", icon("chevron"), summary));
  const complete = () => details.children.length === 1 && fill(details, {}, [makeBody()]);
  details.addEventListener("toggle", complete);
  if (open) complete().open = true;
  return details;
}

function announce(text) {
  document.getElementById("announcement").textContent = text;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    const field = document.body.appendChild(h("textarea.unseen", { readonly: "" }, text));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

function copyButton(label, text, kind = "quiet") {
  const button = h(`button.${kind}`, { type: "button" }, label);
  button.addEventListener("click", async () => {
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = (await copy(text)) ? "Copied" : "The browser refused";
    button.focus();
    announce(button.textContent);
    setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

// Menus that keep their choices in the address, so that a filtered view can be linked to.
function filters(view, query, statuses) {
  const menu = (name, label, choices) => {
    const onchange = (event) =>
      navigate(address(view, null, { ...query, [name]: event.target.value }), event.target.id);
    const options = [["", "All"], ...choices].map(([value, text]) =>
      h("option", { value, selected: value === (query[name] ?? "") ? "" : null }, text));
    return h("div", h("label", { for: `filter-${name}` }, label), h("select", { id: `filter-${name}`, onchange }, options));
  };
  return h("div.filters",
    runs.length > 1 && menu("run", "Implementation", runs.map((run) => [run.label, run.label])),
    menu("topic", "Topic", [...topics.values()].map((topic) => [topic.id, topicName(topic)])),
    menu("status", "Status", statuses.map((status) => [status, sentence(STATUS_NAMES[status])])));
}

const chosenRuns = (query) => runs.filter((run) => !query.run || run.label === query.run);
const inTopic = (list, query) => !query.topic || list.some((clause) => clause.topic.id === query.topic);
