const PAUSE = 500; // ms without a keystroke, after which the text goes to the server

// Storage can be full or forbidden; the server's copy is then the only one.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const form = parentElement.querySelector("form");
  const box = form.querySelector("textarea");
  const count = form.querySelector(".count");
  const name = `companion:${data.draft}`;
  form.querySelector("[for=text]").textContent = data.label;
  const other = form.querySelector(".other");
  form.querySelector(".primary").textContent = data.button;
  Object.assign(other, { textContent: data.other, hidden: !data.other });
  Object.assign(box, { placeholder: data.placeholder, rows: data.rows });

  const about = form.querySelector("select");
  for (const part of form.querySelectorAll(".about")) part.hidden = !data.subjects.length;
  if (box.dataset.draft !== data.draft) {
    const subjects = [["", "Choose a card"], ...data.subjects];
    about.replaceChildren(...subjects.map(([value, label]) => new Option(label, value)));
  }

  const showCount = () => {
    const words = box.value.match(/\S+/g)?.length ?? 0;
    const over = [...box.value].length - data.limit;
    count.textContent = over > 0 ? `${over} characters too long` : `${words} word${words === 1 ? "" : "s"}`;
  };
  const send = () => {
    if (!box.timer) return;
    clearTimeout(box.timer);
    box.timer = null;
    if (box.isConnected) setStateValue("typed", { text: box.value, visit: data.visit });
  };
  const sendSoon = () => {
    clearTimeout(box.timer);
    box.timer = setTimeout(send, PAUSE);
  };

  const unsent = storage((s) => s.getItem(name));
  if (box.dataset.draft !== data.draft) {
    box.dataset.draft = data.draft;
    box.value = unsent ?? data.text;
    box.dataset.visit = "";
    if (data.focus) box.focus();
  }
  if (box.dataset.visit !== data.visit) {
    box.dataset.visit = data.visit; // a new connection: what was typed meanwhile is sent again
    if (box.value !== data.text) sendSoon();
  }
  if (unsent === data.text) storage((s) => s.removeItem(name));
  showCount();

  box.oninput = (event) => {
    storage((s) => s.setItem(name, box.value));
    showCount();
    sendSoon();
    if (data.eager && /[.!?]$/.test(event.data ?? "")) send();
  };
  const suggestion = form.querySelector(".suggestion");
  Object.assign(suggestion, { textContent: `Write for me: “${data.suggestion}”`, hidden: !data.suggestion });
  suggestion.onclick = () => {
    if (box.value.includes(data.suggestion)) return;
    box.value = `${box.value.trimEnd()} ${data.suggestion}`.trimStart();
    box.oninput({ data: "." });
  };
  box.onblur = (event) => form.contains(event.relatedTarget) || send();
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  const submit = (isOther) => {
    clearTimeout(box.timer);
    box.timer = null;
    setTriggerValue("submit", { text: box.value, other: isOther, about: about.value });
  };
  other.onclick = () => submit(true);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(false);
  };
}
