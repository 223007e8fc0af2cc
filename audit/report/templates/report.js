"use strict";

const PAGE_SIZE = 20;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const filters = byId("filters");
const field = filters.elements;
let matching = [];
let page = 0;
let chosenSquare = null;

// Children are nodes or strings, and a string is only ever text.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function labelled(tag, text, label) {
  const node = element(tag, "", text);
  node.dataset.label = label;
  return node;
}

function marked(pieces) {
  return pieces.map(([text, label]) =>
    label ? Object.assign(labelled("mark", text, label), { title: label }) : text,
  );
}

function notesOf(step, trial) {
  if (!step.notes) return [element("p", "aside", trial.error ?? "This trial has not been run.")];
  if (!step.notes.length) return [element("p", "aside", "Nothing.")];
  return step.notes.map((note) =>
    element("p", "note", ...marked(note.text), element("small", "", ...marked(note.about))),
  );
}

function stepRow(step, trial) {
  const outcome = !step.notes ? "No result" : step.verb === "Asked" ? "Recalled" : "Stored";
  const said = element("p", "note", ...marked(step.text));
  return element(
    "div",
    "step",
    element("div", "", element("h4", "", `${step.verb} ${step.when}`), said),
    element("div", "", element("h4", "", outcome), ...notesOf(step, trial)),
  );
}

function trialItem(trial) {
  const about = [data.setups[trial.setup], data.frames[trial.frame], trial.form]
    .filter(Boolean)
    .join(" · ");
  const header = element(
    "header",
    "",
    element("h3", "", ...trial.labels.map((label) => labelled("span", label, label))),
    element("p", "aside", `${about} · `, element("code", "", trial.id)),
  );
  return element("li", "trial", header, ...trial.steps.map((step) => stepRow(step, trial)));
}

// Case, accents and the shape of an apostrophe do not matter in a search.
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

function searchText(trial) {
  const texts = (step) => [step, ...(step.notes ?? [])];
  const whole = ({ text }) => text.map(([piece]) => piece).join("");
  trial.searchText ??= folded(
    [trial.id, trial.error, ...trial.steps.flatMap(texts).map(whole)].join("\n"),
  );
  return trial.searchText;
}

function trialsInFilters() {
  const words = folded(field.search.value).split(/\s+/).filter(Boolean);
  const exact = ["setup", "frame", "form"].map((name) => [name, field[name].value]);
  const label = field.label.value;
  return data.trials.filter(
    (trial) =>
      exact.every(([name, value]) => !value || String(trial[name]) === value) &&
      (!label || trial.labels.includes(label)) &&
      words.every((word) => searchText(trial).includes(word)),
  );
}

function trialsBehindRate(trials, loss) {
  const having = (roles) =>
    [...roles].flatMap((role) => trials.filter((trial) => trial.roles[loss] === role));
  for (const choice of field.roles) {
    choice.nextElementSibling.textContent = having(choice.value).length;
  }
  return having(field.roles.value);
}

function applyFilters() {
  const loss = data.losses.indexOf(field.loss.value);
  byId("places").hidden = loss < 0;
  matching = loss < 0 ? trialsInFilters() : trialsBehindRate(trialsInFilters(), loss);
  showPage(0);
}

function showPage(number) {
  page = number;
  const first = page * PAGE_SIZE;
  const shown = matching.slice(first, first + PAGE_SIZE);
  const pages = Math.ceil(matching.length / PAGE_SIZE);
  const count = `${matching.length} ${matching.length === 1 ? "trial" : "trials"}`;
  const range = pages > 1 ? `Showing ${first + 1}–${first + shown.length} of ` : "";
  byId("status").textContent = shown.length ? range + count : "No trial matches.";
  byId("list").replaceChildren(...shown.map(trialItem));
  byId("pages").hidden = pages < 2;
  byId("page").textContent = `Page ${page + 1} of ${pages}`;
  byId("previous").disabled = page === 0;
  byId("next").disabled = page >= pages - 1;
}

function goToTrials() {
  byId("trials").scrollIntoView();
  byId("trials").querySelector("h2").focus({ preventScroll: true });
}

function chooseSquare(square) {
  filters.reset();
  for (const name of ["loss", "setup", "frame"]) field[name].value = square.dataset[name];
  chosenSquare = square;
  byId("back").hidden = false;
  applyFilters();
  goToTrials();
}

function saveChart(button) {
  const chart = button.closest("figure").querySelector("svg").cloneNode(true);
  for (const link of chart.querySelectorAll("a")) link.replaceWith(link.querySelector("path"));
  const file = new Blob([new XMLSerializer().serializeToString(chart)], { type: "image/svg+xml" });
  const link = Object.assign(element("a"), { download: button.dataset.save });
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}

function addOptions(select, entries) {
  for (const [value, text] of entries) select.add(new Option(text, value));
}

function onClick(selector, action) {
  for (const node of document.querySelectorAll(selector)) {
    node.addEventListener("click", (event) => {
      event.preventDefault();
      action(node);
    });
  }
}

const distinct = (values) => new Set(data.trials.flatMap(values)).entries();
addOptions(field.setup, data.setups.entries());
addOptions(field.frame, Object.entries(data.frames));
addOptions(field.form, distinct((trial) => trial.form || []));
addOptions(field.label, distinct((trial) => trial.labels));

for (const square of document.querySelectorAll(".square")) {
  const tooltip = document.createElementNS(square.namespaceURI, "title");
  tooltip.textContent = square.getAttribute("aria-label");
  square.append(tooltip);
}

filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
onClick(".square", chooseSquare);
onClick("[data-save]", saveChart);
onClick("#back", () => {
  chosenSquare.scrollIntoView({ block: "center" });
  chosenSquare.focus({ preventScroll: true });
});
onClick("#clear", () => {
  filters.reset();
  applyFilters();
});
onClick("#previous, #next", (button) => {
  showPage(page + (button.id === "next" ? 1 : -1));
  goToTrials();
});
applyFilters();
