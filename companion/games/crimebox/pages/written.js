// The buttons of written.py. frame.js lends a clipboard to a page that is served over plain HTTP.
export default function ({ data, parentElement }) {
  const [copy, save] = parentElement.querySelectorAll("button");
  if (copy.text !== data.text) Object.assign(copy, { text: data.text, textContent: "Copy the ruling" });
  copy.onclick = () =>
    navigator.clipboard.writeText(data.text).then(
      () => (copy.textContent = "✓ Copied"),
      () => (copy.textContent = "Copying is blocked here"),
    );
  save.ontap = (done) => {
    // Without the mark, a phone's viewer takes the quotation marks for Latin-1.
    const href = URL.createObjectURL(new Blob(["\ufeff", data.text], { type: "text/plain;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: data.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    done();
  };
}
