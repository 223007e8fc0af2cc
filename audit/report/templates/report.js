"use strict";
{% include "page.js" +%}

{% include "save.js" +%}

const data = JSON.parse(byId("data").textContent);
const fields = byId("filters").elements;
const textsOf = (select) => new Map([...select].map((option) => [option.value, option.text]));
const setups = textsOf(fields.setup);
const frameNames = textsOf(fields.frame);
const PARTS = { "": "LNO", lost: "L", "not-lost": "N", "left-out": "O" };

function labelled(tag, text, label) {
  const node = element(tag, "", text);
  node.dataset.label = label;
  return node;
}

function marked(pieces) {
  return pieces.map(([text, label]) => (label ? labelled("mark", text, label) : text));
}

function notesOf(step, trial) {
  if (!step.notes) return [element("p", "aside", trial.error ?? "This trial has not been run.")];
  const notes = step.notes.map((note) =>
    element("p", "note", ...marked(note.text), element("small", "", ...marked(note.about))),
  );
  const remark = [notes.length ? "" : "Nothing.", step.why].join(" ").trim();
  return remark ? [...notes, element("p", "aside", remark)] : notes;
}

function stepRow(step, trial) {
  const said = element("p", "note", ...marked(step.text));
  return element(
    "div",
    "step",
    element("div", "", element("h4", "", step.title), said),
    element("div", "", element("h4", "", step.result ?? "No result"), ...notesOf(step, trial)),
  );
}

function about(trial) {
  const facts = [setups.get(trial.setup), frameNames.get(trial.frame), trial.kind, trial.form];
  return facts.filter(Boolean).join(" · ");
}

function card(trial) {
  const header = element(
    "header",
    "",
    element("h3", "tags", ...trial.tags.map(([label, title]) => labelled("span", title, label))),
    element("p", "aside", `${about(trial)} · `, element("code", "", trial.id)),
  );
  return element("article", "card", header, ...trial.steps.map((step) => stepRow(step, trial)));
}

// All that its card shows, with the names that its set-up and losses have in data.
function wordsOf(trial) {
  const whole = (pieces) => pieces.map(([text]) => text).join("");
  const steps = trial.steps.flatMap((step) => [
    step.title,
    whole(step.text),
    step.why,
    ...(step.notes ?? []).flatMap((note) => [whole(note.text), whole(note.about)]),
  ]);
  const losses = data.losses.filter((_, place) => trial.parts[place] === "L");
  const names = [...trial.tags.flat(), ...losses, data.setups[trial.setup]];
  return [...names, about(trial), trial.id, trial.error, ...steps].join(" ¶ ");
}

function select({ search, loss, label, part, ...exact }) {
  const place = data.losses.indexOf(loss);
  const wanted = Object.entries(exact).filter(([, value]) => value);
  const trials = data.trials
    .filter((trial) => wanted.every(([name, value]) => trial[name] === value))
    .filter((trial) => !label || trial.tags.some(([own]) => own === label))
    .filter(searchFor(search, wordsOf));
  const having = (part, place) =>
    [...PARTS[part]].flatMap((letter) => trials.filter((trial) => trial.parts[place] === letter));
  byId("parts").hidden = place < 0;
  if (place < 0) return having("", data.losses.indexOf("any"));
  for (const radio of fields.part) {
    radio.labels[0].querySelector("b").textContent = number(having(radio.value, place).length);
  }
  return having(part, place);
}

const sample = data.trials.length < data.total ? " in the sample" : "";
startPage({
  nouns: [`trial${sample}`, `trials${sample}`],
  pageSize: 20,
  select,
  draw: (trials) => trials.map(card),
});
