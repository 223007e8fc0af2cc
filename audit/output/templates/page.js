// What every page does. The view (filters, page, open parts, place) lives in the address, so
// that any view is a link, a reload keeps it and Back undoes it.
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const number = (count) => count.toLocaleString("en");

// Children are nodes or strings, and a string is only ever text.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Case, accents, spacing and the shape of a quotation mark do not matter in a search.
function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[‘’]/g, "'").replace(/["“”„]/g, "").replace(/\s+/g, " ");
}

// A test of an item: whether its text has every word, and every phrase in quotes.
function searchFor(query, textOf) {
  const terms = [...query.matchAll(/["“„]([^"“”]+)["“”]|[^\s"“”„]+/g)];
  const wanted = terms.map(([word, phrase]) => folded(phrase ?? word));
  return (item) => wanted.every((term) => (item.searched ??= folded(textOf(item))).includes(term));
}

function viewOf(hash) {
  const text = hash.slice(1);
  return new URLSearchParams(!text || text.includes("=") ? text : { at: text });
}

// `select` gives the items that fit the filters' values, and `draw` gives the nodes of a page.
function startPage({ nouns, pageSize, select, draw }) {
  const form = byId("filters");
  const listSection = form.closest("section");
  const values = () => Object.fromEntries(new FormData(form));
  const defaults = values();
  const folds = all("details[id]");
  const openFolds = () => folds.filter((fold) => fold.open).map((fold) => fold.id).join(" ");
  const openAtFirst = openFolds();
  const leftBy = new Map();
  let page = 1;

  const current = () => viewOf(location.hash);
  const openIn = (view) => view.get("open") ?? openAtFirst;

  function changed(changes, view = current()) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === defaults[name]) view.delete(name);
      else view.set(name, value);
    }
    return view;
  }

  function fillIn(view) {
    for (const [name, fallback] of Object.entries(defaults)) {
      const field = form.elements[name];
      const wanted = view.get(name) ?? fallback;
      const isOffered = !field.length || [...field].some((choice) => choice.value === wanted);
      const value = isOffered ? wanted : fallback;
      // Chromium cannot set a group of radio buttons to the empty value.
      if (field instanceof RadioNodeList) for (const one of field) one.checked = one.value === value;
      else if (field.value !== value) field.value = value;
    }
    const open = openIn(view).split(" ");
    for (const fold of folds) fold.open = open.includes(fold.id);
  }

  function filtersInWords() {
    const named = all("select, [type=search], :checked[type=radio]", form)
      .filter((field) => field.value && !field.closest("[hidden]"))
      .map((field) => {
        const title = field.labels[0].querySelector("span").textContent;
        if (field.type === "radio") return `${title} only`;
        return `${title}: ${field.selectedOptions?.[0].text ?? field.value}`;
      });
    return named.length ? `Filters — ${named.join(" · ")}` : "No filters";
  }

  function show(view) {
    fillIn(view);
    const items = select(values());
    const pages = Math.max(1, Math.ceil(items.length / pageSize));
    page = Math.min(pages, Math.max(1, parseInt(view.get("page")) || 1));
    const first = (page - 1) * pageSize;
    const shown = items.slice(first, first + pageSize);
    const range = pages > 1 ? `${number(first + 1)}–${number(first + shown.length)} of ` : "";
    const count = `${number(items.length)} ${nouns[items.length === 1 ? 0 : 1]}`;
    byId("status").textContent = shown.length ? range + count : `No ${nouns[0]} matches.`;
    byId("chosen").textContent = filtersInWords();
    byId("clear").hidden = Object.keys(defaults).every((name) => !view.has(name));
    byId("list").replaceChildren(...draw(shown));
    byId("pages").hidden = pages < 2;
    byId("page").textContent = `Page ${number(page)} of ${number(pages)}`;
    byId("previous").disabled = page === 1;
    byId("next").disabled = page === pages;
  }

  function go(view, state = {}, how = "pushState") {
    if (String(view) !== String(current())) history[how](state, "", `#${view}`);
    show(view);
  }

  function arrive() {
    const view = current();
    const isFiltered = [...Object.keys(defaults), "page"].some((name) => view.has(name));
    const place = byId(view.get("at")) ?? (isFiltered ? listSection : null);
    if (place?.matches("details")) {
      place.open = true;
      go(changed({ open: openFolds() }), {}, "replaceState");
    }
    place?.scrollIntoView();
    place?.querySelector("h2, summary")?.focus({ preventScroll: true });
  }

  // The browser restores the scroll position of a view that it has shown before.
  function follow() {
    show(current());
    if (history.state) return leftBy.get(location.hash)?.focus({ preventScroll: true });
    history.replaceState({}, "");
    arrive();
  }

  // A link to a place keeps the filters, and a link that has filters replaces them.
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    leftBy.set(location.hash, link);
    const asked = viewOf(link.hash);
    const at = asked.get("at");
    go(at ? changed({ at }) : changed({ open: current().get("open") }, asked));
    arrive();
  });

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    // One search is one step back, however many keys it took.
    const isTyping = target.name === "search" && history.state?.field === "search";
    const view = changed({ ...values(), page: null, at: null });
    go(view, { field: target.name }, isTyping ? "replaceState" : "pushState");
  });
  byId("clear").addEventListener("click", () => {
    go(changed({ ...defaults, page: null, at: listSection.id }));
    arrive();
  });
  for (const [id, step] of [["previous", -1], ["next", 1]]) {
    byId(id).addEventListener("click", () => {
      go(changed({ page: page + step, at: null }));
      arrive();
    });
  }
  for (const fold of folds) {
    fold.addEventListener("toggle", () => {
      if (openFolds() === openIn(current())) return;
      go(changed({ open: openFolds(), at: fold.open ? fold.id : fold.closest("section").id }));
    });
  }
  addEventListener("popstate", follow);
  follow();
}

// A table of links is one stop for Tab, and the arrow keys move within it.
for (const table of all("table.linked")) {
  const links = all("a", table);
  links.forEach((link, place) => (link.tabIndex = place ? -1 : 0));
  table.addEventListener("focusin", ({ target }) => {
    for (const link of links) link.tabIndex = link === target ? 0 : -1;
  });
  table.addEventListener("keydown", (event) => {
    const column = event.target.closest("td, th").cellIndex;
    const inColumn = links.filter((link) => link.closest("td, th").cellIndex === column);
    const [line, step] = {
      ArrowLeft: [links, -1],
      ArrowRight: [links, 1],
      ArrowUp: [inColumn, -1],
      ArrowDown: [inColumn, 1],
    }[event.key] ?? [];
    if (!line || event.altKey || event.metaKey) return;
    event.preventDefault();
    line[line.indexOf(event.target) + step]?.focus();
  });
}
