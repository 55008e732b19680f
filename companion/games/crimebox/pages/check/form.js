// The form of form.py. Its answers stay in the browser until the server has taken them.
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

class CheckForm {
  constructor(form, data) {
    const parts = [".kinds", ".asked", ".fields", "textarea", ".problem", ".primary"];
    [this.kinds, this.asked, this.fields, this.words, this.problem, this.primary] = parts.map((part) => form.querySelector(part));
    Object.assign(this, { form, data, key: `companion:check:${data.name}` });
    this.typed = storage((s) => JSON.parse(s.getItem(this.key))) ?? { ...data.initial };
    this.words.value = this.typed.words ?? "";
    this.kinds.replaceChildren(...Object.entries(data.forms).map(([key, { title, kind, icon }]) => {
      const button = make("button", { type: "button", className: kind, name: key, innerHTML: icon }, title);
      button.onclick = () => (this.keep("form", key), this.draw(), this.focusNext());
      return button;
    }));
    form.oninput = ({ target }) => (this.keep(target.name, target.value), this.offer(target));
    form.onkeydown = (event) => this.onKey(event);
    form.onmousedown = (event) => event.target.closest("button") && event.preventDefault(); // the keyboard stays up
    form.onsubmit = (event) => event.preventDefault();
    this.primary.ontap = (done) => this.send(done);
    this.draw();
  }

  keep(key, value) {
    this.typed[key] = value;
    this.complain("");
    storage((s) => s.setItem(this.key, JSON.stringify(this.typed)));
  }

  complain(problem) {
    Object.assign(this.problem, { textContent: problem, hidden: !problem });
  }

  draw() {
    const chosen = this.data.forms[this.typed.form];
    for (const button of this.kinds.children) button.ariaPressed = button.name === this.typed.form;
    this.asked.hidden = !chosen;
    this.picks = make("div", { className: "picks" });
    this.inputs = (chosen?.fields ?? []).map(({ key, example, offers }) => {
      const input = make("input", { name: key, value: this.typed[key] ?? "", placeholder: example, autocomplete: "off", enterKeyHint: "next" });
      input.autocapitalize = offers === "identity" ? "words" : "sentences";
      input.onfocus = () => this.offer(input);
      return Object.assign(input, { offers });
    });
    const labels = this.inputs.map((input, n) => make("label", { className: `for-${input.name}` }, chosen.fields[n].label, input));
    this.fields.replaceChildren(...labels.slice(0, 1), this.picks, ...labels.slice(1));
    if (chosen) this.offer(this.inputs[0]);
  }

  // The strip keeps its height, so that nothing moves under a finger.
  offer(input) {
    if (!input.offers) return;
    const sought = fold(input.value).split(/\s+/);
    const taken = this.inputs.map((other) => other.value);
    const cards = this.data.box[input.offers].filter((card) => !taken.includes(card) && sought.every((word) => fold(card).includes(word)));
    this.picks.hidden = !this.inputs.some((other) => this.data.box[other.offers].length);
    this.picks.replaceChildren(...cards.map((card) => {
      const button = make("button", { type: "button" }, card);
      button.ontap = (done) => (this.keep(input.name, (input.value = card)), this.focusNext(input), done());
      return button;
    }));
    if (cards.length) this.picks.prepend(make("span", { className: "quiet" }, "Your box:"));
    this.picks.scrollLeft = 0;
  }

  focusNext(after) {
    const next = after ? this.inputs[this.inputs.indexOf(after) + 1] : this.inputs.find((input) => !input.value);
    (next ?? this.words).focus();
  }

  onKey(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target.matches("button")) return;
    event.preventDefault();
    if (event.target === this.words) this.primary.click();
    else this.focusNext(event.target);
  }

  send(done) {
    const { post, isUnderWay } = window.courier;
    const over = [...this.words.value.trim()].length - this.data.limit;
    if (over > 0) this.complain(`That is ${over} characters too long. Give only the words about this card, or use “Settle a dispute”.`);
    if (over > 0 || isUnderWay(this)) return done();
    const onReceipt = ({ taken, refused }) => {
      if (taken) storage((s) => s.removeItem(this.key));
      else this.complain(refused ?? "That did not arrive. Try it again.");
    };
    post({ tap: this.data.tap, typed: { ...this.typed } }, { subject: this, onReceipt, onDrawn: done });
  }
}

export default async function ({ data, parentElement }) {
  if (!window.courier) await new Promise((ready) => addEventListener("courier", ready, { once: true }));
  const form = parentElement.querySelector("form");
  if (form.check?.data.name === data.name) form.check.data = data;
  else form.check = new CheckForm(form, data);
}
