// `data.html` comes from an auto-escaping template. taps.js sees to its buttons, and pictures.py to its icons.
const SVG = "http://www.w3.org/2000/svg";
const LIGHT = "companion-light";

const SMALLEST = 0.62; // below this the cards could not be read

// Nobody scrolls a shared screen, so a wide board shrinks until all of it is in sight.
function fit(root) {
  const board = root.querySelector("[data-fit]");
  if (!board) return;
  const scrolled = document.querySelector("[data-testid=stMain]")?.scrollTop ?? 0;
  const room = innerHeight - Math.min(root.getBoundingClientRect().top + scrolled, 120) - 8;
  let zoom = 1;
  board.style.zoom = zoom;
  while (innerWidth > 900 && zoom > SMALLEST && board.getBoundingClientRect().height > room) {
    board.style.zoom = zoom -= 0.03;
  }
  drawStrings(root);
}

// Each label's string runs from one person, through the label, to the other.
function drawStrings(root) {
  const sheet = root.querySelector(".strings");
  if (!sheet) return;
  const origin = sheet.getBoundingClientRect();
  if (!origin.width) return; // hidden on a phone
  sheet.setAttribute("viewBox", `0 0 ${origin.width} ${origin.height}`);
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
  const suspects = ["suspect1", "suspect2", "suspect3"];
  for (const label of root.querySelectorAll("[data-between]")) {
    const people = label.dataset.between.split(" ");
    const [x, y] = spot(label, 0.5, 0.5);
    for (const person of people) {
      const area = root.querySelector(`.area.${person}`);
      const portrait = area.querySelector(".identity");
      let pin, bend;
      if (person === "victim") {
        pin = spot(portrait, [0.03, 0.5, 0.97][suspects.indexOf(people[0])], 0.95);
        bend = [pin[0], y];
      } else if (people.includes("victim")) {
        pin = spot(portrait, 0.485, 0);
        bend = pin;
      } else {
        const side = Math.sign(spot(area, 0.5, 0)[0] - x);
        pin = spot(area, 0.5 + side * (people.includes("suspect2") ? -0.1 : 0.3), 1);
        bend = [pin[0], y];
      }
      add("path", { d: `M${pin}Q${bend} ${x} ${y}` });
      add("circle", { cx: pin[0], cy: pin[1], r: 5 });
    }
  }
  sheet.replaceChildren(...shapes);
}

// A new scene, such as your turn or a verdict, is brought into sight, unless you are typing.
function followScene(root) {
  const element = root.querySelector("[data-scene]");
  const scene = element?.dataset.scene;
  const typing = document.activeElement?.shadowRoot?.activeElement?.matches("textarea");
  if (scene && scene !== root.scene && !typing) element.scrollIntoView({ block: "nearest" });
  root.scene = scene;
}

// Only the device's own voices are used, since the others send the text to their maker.
function readAloud(button) {
  const speech = window.speechSynthesis;
  const rest = () => (button.textContent = "Read aloud");
  if (speech?.speaking) {
    speech.cancel();
    return rest();
  }
  const voices = speech?.getVoices().filter((v) => v.localService && v.lang.startsWith("en")) ?? [];
  const voice = voices.find((v) => v.default) ?? voices[0];
  if (!voice) return (button.textContent = "This browser has no English voice");
  // Browsers cut a long utterance short, so each sentence is one of its own.
  const lines = button.dataset.speak.split(/(?<=[.!?”])\s+/).map((line) => new SpeechSynthesisUtterance(line));
  lines.at(-1).onend = rest;
  for (const line of lines) speech.speak(Object.assign(line, { voice, lang: voice.lang }));
  button.textContent = "Stop reading";
}

function runClock(root) {
  clearInterval(root.ticking);
  const clock = root.querySelector("[data-seconds]");
  if (!clock) return;
  const began = Date.now() - clock.dataset.seconds * 1000;
  const tick = () => {
    const seconds = Math.floor((Date.now() - began) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  tick();
  root.ticking = setInterval(tick, 1000);
}

// The same button keeps the focus. Another in its place does not, or a held key would play on.
function refocus(root, focused) {
  const { tap } = focused.dataset;
  const fold = focused.matches("summary") && focused.parentElement.dataset.name;
  const same = [...root.querySelectorAll("[data-tap], summary")].find((element) =>
    tap ? element.dataset.tap === tap : fold && element.parentElement.dataset.name === fold);
  (same ?? root).focus({ preventScroll: true });
}

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".root");
  if (root.shown !== data.html) {
    const folds = new Map([...root.querySelectorAll("details")].map((d) => [d.dataset.name, d.open]));
    const focused = parentElement.activeElement;
    root.shown = data.html;
    root.innerHTML = withIconsDrawn(data.html);
    for (const details of root.querySelectorAll("details")) {
      details.open = folds.get(details.dataset.name) ?? details.open;
    }
    root.drawnAt = performance.now();
    if (focused) refocus(root, focused);
    root.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
    followScene(root);
    fit(root);
    if (root.querySelector("[data-speak]")) window.speechSynthesis?.getVoices(); // they load late
  }
  runClock(root);
  root.onclick = (event) => {
    const place = event.target.closest("[data-jump]")?.dataset.jump;
    if (place) document.querySelector(place)?.scrollIntoView({ block: "start" });
    const speaker = event.target.closest("[data-speak]");
    if (speaker) readAloud(speaker);
    event.target.closest("input[readonly]")?.select();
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
    const refit = () => requestAnimationFrame(() => fit(root));
    const resizes = new ResizeObserver(refit);
    addEventListener("resize", refit);
    resizes.observe(root);
    document.addEventListener(LIGHT, light);
    root.stop = () => {
      resizes.disconnect();
      clearInterval(root.ticking);
      removeEventListener("resize", refit);
      document.removeEventListener(LIGHT, light);
      root.stop = null;
    };
  }
  return root.stop;
}
