// The box only shows a draft. drafts.js keeps it.
export default async function ({ data, parentElement }) {
  if (!window.courier) await new Promise((ready) => addEventListener("courier", ready, { once: true }));
  const { draftOf, ask, isUnderWay, restoreFocus } = window.courier;
  const draft = draftOf(data.draft);
  const form = parentElement.querySelector("form");
  const [box, about, count, primary, other, suggestion] =
    ["textarea", "select", ".count", ".primary", ".other", ".suggestion"].map((part) => form.querySelector(part));
  form.querySelector("[for=text]").textContent = data.label;
  primary.textContent = data.button;
  Object.assign(other, { textContent: data.other, hidden: !data.other });
  Object.assign(suggestion, { textContent: `Write for me: “${data.suggestion}”`, hidden: !data.suggestion });
  Object.assign(box, { placeholder: data.placeholder, rows: data.rows });
  for (const part of form.querySelectorAll(".about")) part.hidden = !data.subjects.length;

  const showCount = () => {
    const words = box.value.match(/\S+/g)?.length ?? 0;
    const over = [...box.value].length - data.limit;
    count.textContent = over > 0 ? `${over} characters too long` : `${words} word${words === 1 ? "" : "s"}`;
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
  box.onfocus = () => (draft.hasFocus = true);
  box.onblur = (event) => {
    setTimeout(() => box.isConnected && (draft.hasFocus = parentElement.activeElement === box));
    if (!form.contains(event.relatedTarget)) draft.save();
  };
  box.oninput = (event) => {
    draft.type(box.value);
    showCount();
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
}
