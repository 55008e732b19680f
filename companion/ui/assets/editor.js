const HEADER = 62; // px
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// What is still to do comes first. A ticked one stays, since a word alone proves little.
function showReminders(strip, reminders, text) {
  strip.hidden = !reminders;
  if (!reminders) return;
  const typed = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const stageOf = ({ cues, is_begun }) =>
    cues.some((cue) => typed.some((word) => word.startsWith(cue))) ? "ticked" : is_begun ? "begun" : "due";
  const chips = ["due", "begun", "ticked"].flatMap((stage) =>
    reminders.filter((reminder) => stageOf(reminder) === stage).map(({ label }) =>
      Object.assign(document.createElement("span"), { className: stage, textContent: label })));
  const due = chips.filter((chip) => chip.className === "due").length;
  const heading = document.createElement("b");
  strip.ariaLabel = heading.textContent = due ? `${due} still to use` : "All used";
  const shown = JSON.stringify(chips.map((chip) => chip.outerHTML));
  heading.hidden = !due && reminders.some((reminder) => reminder.is_begun);
  if (strip.shown !== shown) strip.replaceChildren(heading, ...chips);
  strip.shown = shown;
}

// The box gives way, so that it and its reminders fit between the page's header and the keyboard.
function fitAboveKeyboard(form, box, strip) {
  if (!strip.offsetHeight) return;
  const { height, offsetTop } = visualViewport;
  form.style.setProperty("--screen", `${height}px`);
  const main = document.querySelector("[data-testid=stMain]");
  const below = form.getBoundingClientRect().bottom + 4 - (offsetTop + height);
  const above = offsetTop + HEADER - box.getBoundingClientRect().top;
  main?.scrollBy(0, above > 0 ? -above : Math.max(Math.min(below, -above), 0));
}

// The box only shows a draft. drafts.js keeps it.
export default async function ({ data, parentElement }) {
  if (!window.courier) await new Promise((ready) => addEventListener("courier", ready, { once: true }));
  const { draftOf, ask, isUnderWay, restoreFocus } = window.courier;
  const draft = draftOf(data.draft);
  const form = parentElement.querySelector("form");
  const [box, about, count, primary, other, suggestion] =
    ["textarea", "select", ".count", ".primary", ".other", ".suggestion"].map((part) => form.querySelector(part));
  const strip = form.querySelector(".reminders");
  form.querySelector("[for=text]").textContent = data.label;
  primary.textContent = data.button;
  Object.assign(other, { textContent: data.other, hidden: !data.other });
  Object.assign(suggestion, { textContent: `Write for me: “${data.suggestion}”`, hidden: !data.suggestion });
  Object.assign(box, { placeholder: data.placeholder, rows: data.rows });
  for (const part of form.querySelectorAll(".about")) part.hidden = !data.subjects.length;

  const showCount = () => {
    const words = box.value.match(/\S+/g)?.length ?? 0;
    const over = [...box.value].length - data.limit;
    const tally = data.words ? `${words} of ${data.words} words` : `${words} word${words === 1 ? "" : "s"}`;
    count.textContent = over > 0 ? `${over} characters too long` : tally;
    count.classList.toggle("over", over > 0 || (data.words > 0 && words > data.words));
    showReminders(strip, data.reminders, box.value);
  };
  const showText = () => {
    if (box.value !== draft.text) {
      const caret = box.selectionEnd === box.value.length ? draft.text.length : box.selectionEnd;
      box.value = draft.text;
      box.setSelectionRange(caret, caret);
    }
    showCount();
  };
  draft.onChange = () => box.dataset.draft === data.draft && showText();
  draft.hear({ text: data.text, version: data.version });
  showText();

  // Streamlit builds a box anew when it moves on the page, and the writer must not notice.
  if (box.dataset.draft !== data.draft) {
    box.dataset.draft = data.draft;
    const subjects = [["", "Choose a card"], ...data.subjects];
    about.replaceChildren(...subjects.map(([value, label]) => new Option(label, value)));
    about.value = draft.about ?? "";
    if (draft.hasFocus) box.setSelectionRange(draft.box.selectionStart, draft.box.selectionEnd);
    if (draft.hasFocus ? !document.activeElement?.shadowRoot?.activeElement?.matches("textarea") : data.focus) {
      box.focus({ preventScroll: Boolean(draft.hasFocus) });
    }
    draft.box = box;
  }
  about.onchange = () => (draft.about = about.value);
  const keepInSight = () => {
    if (parentElement.activeElement !== box) return;
    form.classList.add("used"); // for good, or the buttons would move from under a finger
    fitAboveKeyboard(form, box, strip);
  };
  visualViewport.removeEventListener("resize", form.keepInSight);
  visualViewport.addEventListener("resize", (form.keepInSight = keepInSight));
  if (!form.classList.contains("used")) keepInSight();
  strip.onmousedown = (event) => event.preventDefault(); // which keeps the keyboard up
  box.onfocus = () => {
    draft.hasFocus = true;
    keepInSight();
  };
  box.onblur = (event) => {
    setTimeout(() => box.isConnected && (draft.hasFocus = parentElement.activeElement === box));
    if (!form.contains(event.relatedTarget)) draft.save();
  };
  box.oninput = (event) => {
    draft.type(box.value);
    showCount();
    keepInSight();
    if (data.eager && /[.!?]$/.test(event.data ?? "")) draft.save();
  };
  suggestion.onclick = () => {
    if (box.value.includes(data.suggestion)) return;
    box.value = `${box.value.trimEnd()} ${data.suggestion}`.trimStart();
    box.oninput({ data: "." });
  };

  const submit = (button, done) => {
    if (isUnderWay(draft)) return done();
    const onDrawn = () => (done(), restoreFocus());
    draft.hasFocus = false;
    draft.save({ submit: button, about: about.value }, { subject: draft, onDrawn });
  };
  primary.ontap = (done) => submit("main", done);
  other.ontap = (done) => {
    if (!data.confirm) return submit("other", done);
    done();
    ask(data.confirm, data.other, (finish) => submit("other", finish));
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) primary.click();
  };
  return () => visualViewport.removeEventListener("resize", keepInSight);
}
