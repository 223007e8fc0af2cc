"use strict";
// The filters live in the address, so that any view is a link and Back undoes it.
const form = document.getElementById("filters");
const fields = [...form.elements];
const defaults = { show: form.elements.show.options[0].value, user: "", search: "" };
const cards = [...document.querySelectorAll(".trial")].map((card) => ({
  card,
  user: card.parentElement.dataset.user,
  shown: card.dataset.shown.split(/\s+/),
  text: `${card.parentElement.dataset.user} ${card.textContent}`.toLowerCase(),
}));

function apply() {
  const { show, user, search } = Object.fromEntries(new FormData(form));
  const words = [...search.toLowerCase().matchAll(/["“]([^"”]+)["”]|[^\s"“”]+/g)].map((m) => m[1] ?? m[0]);
  let count = 0;
  for (const each of cards) {
    const fits = each.shown.includes(show) && (!user || each.user === user);
    each.card.hidden = !(fits && words.every((word) => each.text.includes(word)));
    count += !each.card.hidden;
  }
  for (const group of document.querySelectorAll(".user")) {
    group.hidden = !group.querySelector(".trial:not([hidden])");
  }
  const named = [form.elements.show.selectedOptions[0].text, user && `user ${user}`, search && `“${search}”`];
  document.getElementById("status").textContent =
    `${count.toLocaleString("en")} ${count === 1 ? "memory" : "memories"}: ${named.filter(Boolean).join(", ")}`;
}

function follow(event) {
  const isView = location.hash.includes("=");
  const wanted = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) {
    field.value = wanted.get(field.name) ?? defaults[field.name];
    if (field.selectedIndex < 0) field.value = defaults[field.name];
  }
  apply();
  if (isView && !event?.state) document.getElementById("memories").scrollIntoView();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const address = `#${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
  // One search is one step back, however many keys it took.
  const isTyping = target.name === "search" && history.state?.field === "search";
  history[isTyping ? "replaceState" : "pushState"]({ field: target.name }, "", address);
  apply();
});
addEventListener("popstate", follow);
follow();
