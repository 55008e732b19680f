// Draws the short recap as a picture. The browser does it, since it has fonts for the players' script.
const WIDTH = 1080;
const EDGE = 56; // of cork around the paper
const LEFT = EDGE + 68;
const COLUMN = WIDTH - 2 * LEFT;
const INK = "#261d15", FAINT = "#63533f", RED = "#b5281c";
const TYPED = '"Special Elite", serif', SERIF = 'Georgia, "Times New Roman", serif';
const LOOKS = {
  noir: { paper: "#fbf5e6", title: `# ${TYPED}`, body: TYPED, masthead: "From the night desk" },
  newspaper: { paper: "#f1efe8", title: `bold # ${SERIF}`, body: SERIF, masthead: "The Evening Lantern" },
  court: { paper: "#ffffff", title: `small-caps bold # ${SERIF}`, body: SERIF, masthead: "Court report" },
};
const PHOTO = 244, TILTS = [-0.045, 0.025, -0.02];
const LABELLED = /^([^“]{1,20}[?:]) (“.*)$/s; // Why? “For the money.”
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

// Breaks at spaces and hyphens. What is too wide alone, as in Chinese or Thai, breaks between its letters.
function wrapped(pen, text, width) {
  const fits = (part) => pen.measureText(part.trimEnd()).width <= width;
  const letters = (word) => (Intl.Segmenter ? [...new Intl.Segmenter().segment(word)].map((s) => s.segment) : [...word]);
  const lines = [""];
  for (const piece of (text.match(/[^\s-]+-*\s*|-+\s*/g) ?? []).flatMap((word) => (fits(word) ? [word] : letters(word)))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

// Returns the height at which the next thing can begin.
function write(pen, text, y, font, leading, { colour = INK, left = LEFT, width = COLUMN, centred = false } = {}) {
  const reversed = RIGHT_TO_LEFT.test(text);
  Object.assign(pen, { font, fillStyle: colour, textBaseline: "middle" });
  Object.assign(pen, { direction: reversed ? "rtl" : "ltr", textAlign: centred ? "center" : "start" });
  const x = centred ? left + width / 2 : reversed ? left + width : left;
  for (const line of wrapped(pen, text, width)) {
    pen.fillText(line, x, y + leading / 2);
    y += leading;
  }
  return y;
}

function bar(pen, colour, ...box) {
  pen.fillStyle = colour;
  pen.fillRect(...box);
}

function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function pinUpPaper(pen, colour, height) {
  bar(pen, "#8a6238", 0, 0, WIDTH, height);
  let luck = 7;
  const next = () => (luck = (luck * 16807) % 2147483647) / 2147483647;
  for (let n = 0; n < 9000; n++) disc(pen, n % 2 ? "#6d4a2755" : "#b58a5555", next() * WIDTH, next() * height, 1 + next() * 3);
  pen.save();
  Object.assign(pen, { shadowColor: "#000a", shadowBlur: 26, shadowOffsetY: 9 });
  bar(pen, colour, EDGE, EDGE, WIDTH - 2 * EDGE, height - 2 * EDGE);
  Object.assign(pen, { shadowBlur: 8, shadowOffsetY: 5 });
  disc(pen, RED, WIDTH / 2, EDGE + 6, 19);
  pen.restore();
  disc(pen, "#ffffff70", WIDTH / 2 - 6, EDGE, 5);
}

function stamp(pen, text) {
  pen.save();
  Object.assign(pen, { font: `44px ${TYPED}`, textAlign: "center", direction: "ltr", globalAlpha: 0.85 });
  Object.assign(pen, { fillStyle: RED, strokeStyle: RED, lineWidth: 5 });
  const width = pen.measureText(text).width + 44;
  pen.translate(WIDTH - LEFT - width / 2 + 20, EDGE + 76);
  pen.rotate(-0.09);
  pen.strokeRect(-width / 2, -36, width, 72);
  pen.fillText(text, 0, 8);
  pen.restore();
}

// The largest of the sizes at which the text takes no more than two lines, or else the last.
function sizeFor(pen, text, font, width, sizes) {
  const fits = (size) => wrapped(Object.assign(pen, { font: font.replace("#", `${size}px`) }), text, width).length <= 2;
  return sizes.find(fits) ?? sizes.at(-1);
}

// Polaroids in a row, joined by a string. Returns the height below them.
function pinUpPhotos(pen, photos, top) {
  const step = COLUMN / photos.length, inner = PHOTO - 32, height = inner + 124;
  const centres = photos.map((_, n) => LEFT + step * (n + 0.5));
  photos.forEach(({ label, caption, image }, n) => {
    pen.save();
    pen.translate(centres[n], top);
    pen.rotate(TILTS[n % TILTS.length]);
    Object.assign(pen, { shadowColor: "#0007", shadowBlur: 12, shadowOffsetY: 4 });
    bar(pen, "#fffefa", -PHOTO / 2, 0, PHOTO, height);
    pen.shadowColor = "transparent";
    bar(pen, "#d9cdb4", -inner / 2, 16, inner, inner);
    const box = { centred: true, left: 8 - PHOTO / 2, width: PHOTO - 16 };
    if (image) pen.drawImage(image, -inner / 2, 16, inner, inner);
    else write(pen, "?", 36, `150px ${TYPED}`, inner, { ...box, colour: FAINT });
    write(pen, label.toUpperCase(), inner + 26, `20px ${TYPED}`, 26, { ...box, colour: RED });
    const size = sizeFor(pen, caption, `# ${TYPED}`, box.width, [25, 21, 17]);
    const [first, second = "", more] = wrapped(pen, caption, box.width);
    [first, more ? `${second.slice(0, -1)}…` : second].forEach((line, row) => {
      write(pen, line, inner + (second ? 54 : 66) + 29 * row, `${size}px ${TYPED}`, 29, { ...box, width: PHOTO + 40, left: -20 - PHOTO / 2 });
    });
    pen.restore();
  });
  Object.assign(pen, { strokeStyle: RED, lineWidth: 3 }).beginPath();
  pen.moveTo(centres[0], top + 4);
  centres.slice(1).forEach((x) => pen.quadraticCurveTo(x - step / 2, top + 30, x, top + 4));
  pen.stroke();
  centres.forEach((x) => disc(pen, RED, x, top + 4, 10));
  return top + height + 14;
}

async function developed({ svg, ...photo }) {
  if (!svg) return photo;
  const isIcon = svg.includes('class="icon"'); // which needs a margin, unlike a portrait
  const framed = isIcon ? svg.replace("0 0 512 512", "-72 -72 656 656") : svg;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(framed.replace("<svg", `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" fill="${INK}"`))}`;
  return image.decode().then(() => ({ ...photo, image }), () => photo);
}

// Returns the height of the whole picture.
function writeRecap(pen, recap, look) {
  let y = write(pen, look.masthead.toUpperCase(), EDGE + 52, `26px ${TYPED}`, 34, { colour: RED });
  y = write(pen, recap.game, y, `26px ${TYPED}`, 34, { colour: FAINT });
  const size = sizeFor(pen, recap.title, look.title, COLUMN, [66, 56, 46]);
  y = write(pen, recap.title, y + 34, look.title.replace("#", `${size}px`), size + 10) + 16;
  bar(pen, INK, LEFT, y, COLUMN, 4);
  bar(pen, INK, LEFT, y + 9, COLUMN, 1);
  y = recap.photos.length ? pinUpPhotos(pen, recap.photos, y + 48) : y + 14;
  for (const { text, speaker } of recap.blocks) {
    const top = (y += 24), labelled = LABELLED.exec(text);
    if (speaker) {
      const indented = { left: LEFT + 36, width: COLUMN - 36 };
      y = write(pen, `“${text}”`, y + 8, `italic 41px ${SERIF}`, 54, indented);
      y = write(pen, `— ${speaker}`, y + 8, `30px ${look.body}`, 42, { ...indented, colour: RED }) + 6;
      bar(pen, RED, LEFT, top, 7, y - top);
    } else if (labelled) {
      y = write(pen, labelled[1].toUpperCase(), y, `24px ${TYPED}`, 32, { colour: RED });
      y = write(pen, labelled[2], y, `33px ${look.body}`, 47);
    } else {
      y = write(pen, text, y, `33px ${look.body}`, 47);
    }
  }
  if (recap.code) {
    const top = (y += 36);
    y = write(pen, "Can you do better? Type this board code under Practice.", y + 22, `25px ${TYPED}`, 36, { colour: FAINT, centred: true });
    y = write(pen, recap.code, y + 6, "bold 29px ui-monospace, Menlo, Consolas, monospace", 42, { centred: true, left: LEFT + 12, width: COLUMN - 24 }) + 18;
    Object.assign(pen, { strokeStyle: FAINT, lineWidth: 2 }).setLineDash([10, 7]);
    pen.strokeRect(LEFT, top, COLUMN, y - top);
    pen.setLineDash([]);
  }
  y = write(pen, "Crimebox Companion", y + 28, `24px ${TYPED}`, 30, { colour: FAINT, centred: true });
  stamp(pen, recap.stamp.toUpperCase());
  return y + 28 + EDGE;
}

async function picture(data) {
  const recap = { ...data, photos: await Promise.all(data.photos.map(developed)) };
  await document.fonts.load(`20px ${TYPED}`).catch(() => {}); // the serif stands in
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  const pen = canvas.getContext("2d");
  const look = LOOKS[recap.voice];
  canvas.height = writeRecap(pen, recap, look); // once to measure, which setting the height wipes
  pinUpPaper(pen, look.paper, canvas.height);
  writeRecap(pen, recap, look);
  const png = await new Promise((done) => canvas.toBlob(done));
  return new File([png], `${recap.name}.png`, { type: "image/png" });
}

export default function ({ data, parentElement }) {
  const [save, share] = parentElement.querySelectorAll("button");
  save.onclick = async () => {
    const href = URL.createObjectURL(await picture(data));
    Object.assign(document.createElement("a"), { href, download: `${data.name}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  // Browsers share files only from a secure page, so this is not offered over a home network.
  share.hidden = !navigator.canShare?.({ files: [new File([], "recap.png", { type: "image/png" })] });
  share.onclick = async () => {
    const text = data.code ? `${data.title}. Board code: ${data.code}` : data.title;
    navigator.share({ files: [await picture(data)], text }).catch((error) => error.name === "AbortError" || save.click());
  };
}
