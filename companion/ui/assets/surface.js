// `data.html` comes from an auto-escaping template.
const SVG = "http://www.w3.org/2000/svg";
const LIGHT = "companion-light";

// Each label's string runs from one person's area, through the label, to the other's.
function drawStrings(root) {
  const sheet = root.querySelector(".strings");
  if (!sheet) return;
  const origin = sheet.getBoundingClientRect();
  const spot = (element, across, down) => {
    const box = element.getBoundingClientRect();
    return [box.left - origin.left + box.width * across, box.top - origin.top + box.height * down];
  };
  const shapes = [];
  const add = (tag, attributes) => {
    const shape = document.createElementNS(SVG, tag);
    for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
    shapes.push(shape);
  };
  for (const label of root.querySelectorAll("[data-between]")) {
    const people = label.dataset.between.split(" ");
    const [x, y] = spot(label, 0.5, 0.5);
    for (const person of people) {
      const area = root.querySelector(`.area.${person}`);
      const centre = spot(area, 0.5, 0.5);
      const aside = Math.max(-0.3, Math.min(0.3, (x - centre[0]) / origin.width));
      const outer = !people.includes("victim") && !people.includes("suspect2");
      const [px, py] = spot(area, outer ? 0.5 - aside : 0.5 + aside, centre[1] < y ? 1 : 0);
      const bend = people.includes("victim") ? [(px + x) / 2, (py + y) / 2] : [px, y];
      add("path", { d: `M${px} ${py}Q${bend} ${x} ${y}` });
      add("circle", { cx: px, cy: py, r: 5 });
    }
  }
  sheet.replaceChildren(...shapes);
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("div");
  if (root.shown !== data.html) {
    const opened = [...root.querySelectorAll("details[open]")].map((d) => d.dataset.name);
    root.innerHTML = root.shown = data.html;
    for (const details of root.querySelectorAll("details")) {
      if (opened.includes(details.dataset.name)) details.open = true;
    }
    root.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
    drawStrings(root);
  }
  root.onclick = (event) => {
    const button = event.target.closest("[data-tap]");
    if (button) setTriggerValue("tap", button.dataset.tap);
  };

  // Pointing at a card lights its words and its question, in whichever surface they are.
  const announce = (cards) => document.dispatchEvent(new CustomEvent(LIGHT, { detail: cards }));
  root.onpointerover = (event) =>
    announce(event.target.closest("[data-cards]")?.dataset.cards.split(" ") ?? []);
  root.onpointerleave = (event) => event.pointerType === "mouse" && announce([]);
  if (!root.stop) {
    const light = ({ detail }) => {
      for (const element of root.querySelectorAll("[data-cards]")) {
        const mine = element.dataset.cards.split(" ");
        element.classList.toggle("lit", mine.some((card) => card && detail.includes(card)));
      }
    };
    const resizes = new ResizeObserver(() => drawStrings(root));
    resizes.observe(root);
    document.addEventListener(LIGHT, light);
    root.stop = () => {
      resizes.disconnect();
      document.removeEventListener(LIGHT, light);
      root.stop = null;
    };
  }
  return root.stop;
}
