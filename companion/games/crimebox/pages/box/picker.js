// The sheet of picker.py. Nothing reaches the server until a card is chosen, and until its receipt
// comes the words are kept in the browser.
const HINTS = { identity: "Only the name is needed. A job, and he, she or they, can follow after commas." };
const CHANGED = "This has just been changed on another screen.";
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// A relation's words with {a} and {b} in place of its two people, or null if they are not both there.
function withBlanks(words, people, flags) {
  const found = people.map((names) => {
    const any = names.toReversed().map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
    return new RegExp(`(?<![\\p{L}{])(?:${any})(?![\\p{L}}])`, flags);
  });
  const first = found.map((pattern) => words.search(pattern));
  if (first.includes(-1)) return null;
  const reverse = first[1] < first[0];
  if (reverse) found.reverse();
  return { text: words.replace(found[0], "{a}").replace(found[1], "{b}"), reverse };
}

// One choice for each way round that a card can lie.
function ways(text, people, reverse = false) {
  const isMutual = !text.includes("{a}") || /\{a\} (and|&) \{b\}/i.test(text);
  return (isMutual ? [reverse] : [reverse, !reverse]).map((reverse) => {
    const [a, b] = (reverse ? people.toReversed() : people).map((names) => names[0]);
    const label = text.replace(/\{[ab]\}/g, (blank) => (blank === "{a}" ? a : b));
    return { label, reverse, card: { kind: "relation", text } };
  });
}

const surely = (all) => all.map((way, n) => ({ ...way, sure: !n }));

// As `ties.readings`. The first is `sure` if the words leave no doubt about the way round.
function readings(typed, people, wordings) {
  const words = typed.replace(/\s+/g, " ").trim().replace(/\.+$/, "");
  const named = withBlanks(words, people, "gu") ?? withBlanks(words, people, "iu");
  if (named) return surely(ways(named.text, people, named.reverse));
  const lettered = withBlanks(words, [["X"], ["Y"]], "gu");
  if (lettered || /\{[ab]\}/.test(words)) return ways(lettered?.text ?? words, people);
  const [, owner, role] = words.match(/^(.+?)['’]s (.+)/) ?? [];
  const whose = people.findIndex((names) => owner && names.some((name) => fold(name) === fold(owner)));
  if (whose >= 0) return surely(ways(`{a} is {b}'s ${role}`, people, whose === 0));
  const last = people.flat().findLast((name) => fold(words).endsWith(` ${fold(name)}`));
  const text = last ? words.slice(0, -last.length - 1) : words;
  const inside = text === text.toUpperCase() ? text.toLowerCase() : text[0].toLowerCase() + text.slice(1);
  const fitting = wordings.find(([pattern]) => new RegExp(pattern, "i").test(text));
  const all = (fitting ? [fitting[1]] : ["%", "{a} % {b}"]).flatMap((wording) =>
    ways(wording === "%" ? text : wording.replace("%", () => inside), people, people[0].includes(last)));
  return fitting && last ? surely(all) : all;
}

// The board is another part. A style sheet of its own marks a place there, and outlasts a redraw.
const marker = new CSSStyleSheet();
const parts = () => [...document.querySelectorAll("[data-testid=stBidiComponentIsolated]")].map((host) => host.shadowRoot);
const selectorOf = (key) => `[data-opens="${CSS.escape(key)}"]`;

function mark(key) {
  const place = selectorOf(key); // the scene's two evidence slots are one place, and the first is filled
  marker.replaceSync(key ? `${place}:not(:has(> ${place}) ~ * > *) { outline: 4px solid #a5140b !important; }` : "");
  for (const root of parts()) {
    if (root?.querySelector("[data-opens]") && !root.adoptedStyleSheets.includes(marker)) root.adoptedStyleSheets.push(marker);
  }
}

function bringIntoSight(key) {
  if (innerWidth <= 900) for (const root of parts()) root?.querySelector(selectorOf(key))?.scrollIntoView({ block: "center" });
}

class Sheet {
  constructor(form) {
    this.form = form;
    for (const part of ["label", "input", ".primary", ".hint", ".picks", ".close", ".remove"]) {
      this[part.replace(".", "")] = form.querySelector(part);
    }
    this.pending = new Map(); // what has been sent and is not drawn yet, by place
    this.input.oninput = () => (this.keep(this.key, this.input.value), this.offer());
    form.onsubmit = (event) => (event.preventDefault(), this.submit());
    form.addEventListener("keydown", (event) => event.key === "Escape" && this.hide());
    form.onmousedown = (event) => event.target.closest("button") && event.preventDefault(); // the keyboard stays up
    this.primary.ontap = (done) => (this.submit(), done());
    this.close.ontap = (done) => (this.hide(), done());
    this.remove.ontap = (done) => {
      if (this.place.confirm) window.courier.ask(this.place.confirm, this.place.remove, (end) => (this.send({}), end()));
      else this.send({});
      done();
    };
  }

  update(data) {
    const isNew = data.name !== this.data?.name;
    this.data = data;
    if (isNew) {
      this.kept = storage((s) => JSON.parse(s.getItem(`companion:card:${data.name}`))) ?? {};
      this.hide();
      const unsent = Object.keys(this.kept).findLast((key) => key in data.places);
      if (unsent) this.open(unsent);
    } else if (this.key) {
      this.place = data.places[this.key] ?? this.place;
      this.label.textContent = this.place.title;
      const isGone = !(this.key in data.places);
      const problem = this.problem === CHANGED ? undefined : this.problem;
      this.offer(problem ?? (isGone ? CHANGED : undefined));
    }
  }

  keep(key, words) {
    delete this.kept[key];
    if (words && words !== this.data.places[key]?.words) this.kept[key] = words;
    storage((s) => s.setItem(`companion:card:${this.data.name}`, JSON.stringify(this.kept)));
  }

  open(key, problem, place = this.data.places[key]) {
    if (!place) return;
    Object.assign(this, { key, place });
    this.form.hidden = false;
    mark(key);
    this.label.textContent = place.title;
    this.primary.textContent = this.data.button;
    this.input.value = (!this.pending.has(key) && this.kept[key]) || place.words;
    this.input.placeholder = `e.g. ${this.data.examples[place.kind]}`;
    this.input.autocapitalize = place.kind === "identity" ? "words" : "sentences";
    this.input.parentElement.hidden = place.kind === "lab";
    Object.assign(this.remove, { textContent: place.remove, hidden: !place.remove });
    this.offer(problem);
    (place.kind === "lab" ? this.close : this.input).focus({ preventScroll: true });
  }

  hide() {
    this.form.hidden = true;
    this.key = null;
    mark(null);
  }

  get typed() {
    const words = this.input.value.trim();
    return words === this.place.words ? "" : words;
  }

  // On a board a one-way relation can lie either way round. In a box it has no way round.
  readings() {
    const words = this.input.value.trim();
    if (this.place.kind !== "relation" || !/[^.\s]/.test(words)) return [];
    const { people } = this.place;
    const all = readings(words, people.length ? people : [["X"], ["Y"]], this.data.wordings);
    return people.length ? all : all.filter((way, n) => way.card.text !== all[n - 1]?.card.text);
  }

  offer(problem) {
    const { kind, people } = this.place;
    const sought = this.typed.length < 2 ? [] : fold(this.typed).split(/\s+/);
    const sent = [...this.pending.values()].map((choice) => choice.label);
    const own = this.readings();
    const begins = (pick) => fold(pick.label).split(/[^\p{L}\p{N}]+/u).some((word) => word.startsWith(sought[0]));
    const remembered = this.data.picks
      .filter((pick) => pick.card.kind === kind && (kind === "lab" || !sent.includes(pick.label)))
      .filter((pick) => sought.every((word) => fold(pick.label).includes(word)))
      .sort((one, other) => (sought.length ? begins(other) - begins(one) : 0))
      .flatMap((pick) => (kind === "relation" ? ways(pick.card.text, people) : [pick]))
      .filter((pick) => !own.some((way) => way.label === pick.label));
    const choices = [...remembered.slice(0, own.length ? 4 : undefined), ...own];
    const labels = JSON.stringify([this.key, choices]);
    if (labels !== this.labels) {
      this.labels = labels;
      this.picks.scrollTop = 0;
      this.picks.className = `picks ${kind}`;
      this.picks.replaceChildren(...choices.map((choice) => {
        const button = Object.assign(document.createElement("button"), { type: "button", textContent: choice.label });
        button.classList.toggle("typed", own.includes(choice));
        button.ontap = (done) => (this.key && this.send(choice, true), done());
        return button;
      }));
    }
    this.problem = problem;
    let usual = HINTS[kind];
    if (remembered.length && kind !== "lab") usual = sought.length ? "Tap a card from the box, or type on." : "Type it, or tap a card from the box.";
    if (this.picks.scrollHeight > this.picks.clientHeight && !sought.length) usual = "Tap a card. Scroll for more, or type two letters.";
    if (own.length > 1) usual = "Tap the way it reads.";
    this.hint.textContent = problem ?? usual ?? "";
    this.hint.classList.toggle("problem", Boolean(problem));
  }

  // Sends what is typed. It gives false if the way round has to be chosen first.
  settle(goOn = false, nextTap = undefined) {
    if (!this.key || !this.typed) return true;
    const ways = this.readings();
    if (ways.length > 1 && !ways[0].sure) {
      this.offer("Which way does it read? Tap one.");
      return false;
    }
    this.send(ways[0] ?? { words: this.typed }, goOn, nextTap);
    return true;
  }

  submit() {
    if (this.typed) this.settle(true);
    else this.hide();
  }

  send(choice, goOn = false, nextTap = undefined) {
    const { key, place } = this;
    const [words, name] = [this.input.value, this.data.name];
    const { card, reverse } = choice;
    this.pending.set(key, choice);
    const onReceipt = ({ safe, refused }) => {
      if (name !== this.data.name) return;
      if (safe && this.kept[key] === words) this.keep(key, "");
      if (safe && !refused) return;
      this.pending.delete(key);
      const problem = refused ?? "That did not arrive. Try it again.";
      if (!safe && !this.kept[key]) this.keep(key, words);
      if (this.key && this.typed) this.offer(`${place.title}: ${problem}`);
      else this.open(key, problem, this.data.places[key] ?? place);
    };
    const onDrawn = () => this.pending.get(key) === choice && this.pending.delete(key);
    const message = { tap: this.data.tap, place: key, kind: place.kind, card, reverse, words: choice.words, nextTap };
    window.courier.post(JSON.parse(JSON.stringify(message)), { onReceipt, onDrawn });
    const next = goOn && place.then.find((other) => other in this.data.places && (other === key || !this.pending.has(other)));
    if (!next) return this.hide();
    this.open(next);
    if (next !== key) bringIntoSight(next);
  }
}

export default async function ({ data, parentElement }) {
  if (!window.courier) await new Promise((ready) => addEventListener("courier", ready, { once: true }));
  const form = parentElement.querySelector("form");
  if (!form.sheet) {
    const sheet = (form.sheet = new Sheet(form));
    // Going on to another slot, or to the story, pins what has been typed. The story waits for it.
    const onTap = (event) => {
      if (!form.isConnected) return removeEventListener("tapped", onTap);
      const { opens, settles, tap } = event.detail.dataset;
      if (opens && sheet.settle()) sheet.open(opens);
      if (settles === undefined || !sheet.key || !sheet.typed) return;
      event.preventDefault();
      sheet.settle(false, tap);
    };
    addEventListener("tapped", onTap);
  }
  form.sheet.update(data);
}
