// A draft outlives its box. Each keystroke is kept in the browser until the server has it.
const PAUSE = 500; // ms without a keystroke, after which the text goes to the server
const UNSAVED = "companion:unsaved:";
const drafts = new Map();

// Storage can be full or forbidden; the server's copy is then the only one.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

class Draft {
  constructor(name) {
    this.name = name;
    this.text = ""; // in the box
    this.saved = ""; // the last of this tab's texts that the server is known to have
    this.sent = []; // its texts since then
    this.stored = { text: "", version: -1 }; // the server's, which may hold another tab's words
    this.onChange = () => {};
  }

  get base() {
    return this.sent.at(-1) ?? this.saved;
  }

  type(text) {
    this.text = text;
    this.remember();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), PAUSE);
  }

  // With `submit`, the words are also sent into the game.
  save(submit, options) {
    clearTimeout(this.timer);
    const { text, base } = this;
    if (text === base && !submit) return this.hear(this.stored);
    const message = { draft: this.name, text, base, known: [this.saved, ...this.sent], ...submit };
    this.sent.push(text);
    this.remember();
    const onReceipt = (receipt) => {
      this.sent.shift();
      if ("text" in receipt) {
        this.saved = text;
        this.hear(receipt);
      }
      this.remember();
    };
    post(message, { ...options, onReceipt });
  }

  // The server's text replaces the box's only when the box holds nothing that the server lacks.
  hear(stored) {
    if (stored.version >= this.stored.version) this.stored = stored;
    if (this.sent.length || this.text !== this.saved || this.text === this.stored.text) return;
    this.text = this.saved = this.stored.text;
    this.onChange();
  }

  remember() {
    const key = `${UNSAVED}${this.name}:${LOAD}`;
    const message = { draft: this.name, text: this.text, base: this.saved, known: this.sent };
    const isSaved = this.text === this.saved && !this.sent.length;
    storage((s) => (isSaved ? s.removeItem(key) : s.setItem(key, JSON.stringify(message))));
  }
}

function draftOf(name) {
  if (!drafts.has(name)) drafts.set(name, new Draft(name));
  return drafts.get(name);
}

function saveDrafts() {
  for (const draft of drafts.values()) draft.save();
}

const areWordsUnderWay = () => [...drafts.values()].some((draft) => draft.sent.length);

// Words from before a reload, or from a closed tab. The server takes those of the game on show.
function sendUnsaved() {
  for (const [key, kept] of storage((s) => Object.entries(s)) ?? []) {
    if (!key.startsWith(UNSAVED) || key.endsWith(LOAD)) continue;
    const forget = (s) => s.getItem(key) === kept && s.removeItem(key);
    post(JSON.parse(kept), { onReceipt: (receipt) => "text" in receipt && storage(forget) });
  }
}

function watchDrafts() {
  let address;
  const arrive = () => {
    if (!isDrawn() || address === location.href) return;
    address = location.href;
    sendUnsaved();
  };
  new MutationObserver(arrive).observe(app, { attributeFilter: ["data-test-script-state"] });
  arrive();
  // A tab that comes back into sight fetches what was typed in another.
  document.addEventListener("visibilitychange", () => {
    saveDrafts();
    if (document.hidden || !drafts.size) return;
    sendUnsaved();
    post({});
  });
}
