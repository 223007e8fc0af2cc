"use strict";
{% include "page.js" +%}

const memories = all(".user").flatMap((group) =>
  all(".card", group).map((card) => ({
    card,
    user: group.dataset.user,
    heading: group.querySelector("h3"),
    shown: card.dataset.shown.split(/\s+/),
  })),
);

// All that its card shows, with its user and the names that its labels have in data.
function wordsOf({ card, heading }) {
  const labels = all("[data-label]", card).map((tag) => tag.dataset.label);
  const texts = all(".tags span, p, h4", card).map((node) => node.textContent);
  return [heading.firstChild.textContent, ...labels, ...texts].join(" ¶ ");
}

startPage({
  nouns: ["memory", "memories"],
  pageSize: 50,
  select: ({ show, user, search }) =>
    memories
      .filter((memory) => memory.shown.includes(show) && (!user || memory.user === user))
      .filter(searchFor(search, wordsOf)),
  draw: (shown) =>
    shown.flatMap(({ card, heading, user }, place) =>
      user === shown[place - 1]?.user ? [card] : [heading, card],
    ),
});
