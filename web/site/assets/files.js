// Files that come in by picker or drop, as pairs of a name and bytes, and go out as downloads.

import { gesture } from "./gesture.js";

async function read(files, mostFiles, mostBytes) {
  if (files.length > mostFiles) throw new Error(`That is more than ${mostFiles} files.`);
  if (files.reduce((sum, file) => sum + file.size, 0) > mostBytes) {
    throw new Error(`That is larger than the limit of ${mostBytes >> 20} MiB.`);
  }
  return Promise.all(files.map(async (file) => [file.name, await file.arrayBuffer()]));
}

export async function pickFiles(accept, mostFiles, mostBytes) {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = !accept;
  // Phones grey out every file whose extension they do not know.
  if (accept && !matchMedia("(pointer: coarse)").matches) input.accept = accept;
  // iOS may collect an input that is not in the document, and then never answers.
  input.hidden = true;
  document.body.append(input);
  await gesture();
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const atTop = (file) => file.webkitRelativePath.split("/").length <= 2;
  return read([...input.files].filter(atTop), mostFiles, mostBytes);
}

// The dropped file itself, or the files directly in the dropped folder.
async function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile()];
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return Promise.all(files);
    for (const child of batch.filter((child) => child.isFile)) {
      files.push(new Promise((resolve, reject) => child.file(resolve, reject)));
    }
  }
}

export async function nextDrop(mostFiles, mostBytes) {
  const files = await new Promise((resolve) => {
    // The items can be opened only while the event lasts.
    const take = ({ dataTransfer }) => {
      const items = [...dataTransfer.items].filter((item) => item.kind === "file");
      resolve(Promise.all(items.map(filesOf)));
    };
    addEventListener("drop", take, { capture: true, once: true });
  });
  return read(files.flat(), mostFiles, mostBytes);
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
