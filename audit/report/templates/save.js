// Saves a chart as SVG. The browser lays out a light copy, whose boxes and words are traced.
const SVG = "http://www.w3.org/2000/svg";

function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, typeof value === "number" ? +value.toFixed(1) : value);
  }
  node.append(...children);
  return node;
}

// Each line on which a text node is drawn, with its place.
function linesOf(node) {
  const lines = [];
  const range = new Range();
  for (const { 0: letter, index } of node.data.matchAll(/\s*\S/gu)) {
    range.setStart(node, index + letter.search(/\S/));
    range.setEnd(node, index + letter.length);
    const box = [...range.getClientRects()].at(-1);
    if (!box) continue;
    if (lines.at(-1)?.box.top === box.top) lines.at(-1).text += letter.replace(/\s+/, " ");
    else lines.push({ box, text: letter.trim() });
  }
  return lines;
}

function* shapesOf(node, origin) {
  const style = getComputedStyle(node);
  const { left, top, width, height } = node.getBoundingClientRect();
  const [x, y] = [left - origin.left, top - origin.top];
  const fill = node.matches("rect") ? style.fill : style.backgroundColor;
  if (fill !== "rgba(0, 0, 0, 0)") yield shape("rect", { x, y, width, height, fill });
  if (parseFloat(style.borderBottomWidth)) {
    yield shape("rect", { x, y: y + height - 1, width, height: 1, fill: style.borderBottomColor });
  }
  for (const child of node.childNodes) {
    if (child instanceof Element) yield* shapesOf(child, origin);
    for (const { box, text } of child instanceof Text ? linesOf(child) : []) {
      const place = { x: box.left - origin.left, y: box.top - origin.top + 0.8 * box.height };
      const font = { "font-size": style.fontSize, "font-weight": style.fontWeight };
      yield shape("text", { ...place, ...font, fill: style.color }, text);
    }
  }
}

function saveChart(button) {
  const copy = button.closest("figure").cloneNode(true);
  copy.classList.add("sheet");
  copy.querySelector("button").remove();
  document.body.append(copy);
  const origin = copy.getBoundingClientRect();
  const [width, height] = [Math.ceil(origin.width), Math.ceil(origin.height)];
  const font = getComputedStyle(copy).fontFamily;
  const svg = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": font },
    shape("title", {}, copy.querySelector("figcaption").textContent),
    ...shapesOf(copy, origin),
  );
  copy.remove();
  const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  const link = Object.assign(element("a"), { download: button.dataset.save });
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}

for (const button of all("[data-save]")) button.addEventListener("click", () => saveChart(button));
