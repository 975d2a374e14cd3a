// Files in and out of the browser.

/** Just past the engine's own limit, so that it gives the refusal without the whole of a huge file being read. */
const READ_AT_MOST = 8_000_001;

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lets the GM choose a file. @param {(file: {name: string, content: string}) => void} use Gets its bytes in base64. */
export function pick(use) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const [file, reader] = [input.files?.[0], new FileReader()];
    if (!file) return;
    reader.onload = () => use({ name: file.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, READ_AT_MOST));
  };
  input.click();
}
