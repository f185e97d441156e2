import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describeSightings
} from "./chunk-54LUAWWN.js";
import {
  clip,
  oneLine,
  readMarker,
  visible
} from "./chunk-6NAZVE7I.js";

// src/issues/markdown.ts
var ROOMS = [
  { characters: 4e3, items: 200 },
  { characters: 1e3, items: 100 },
  { characters: 300, items: 50 },
  { characters: 120, items: 30 }
];
var CUT_NOTE = "The rest did not fit. It is in the run's report.";
var ZERO_WIDTH_SPACE = "\u200B";
var ORDINARY_WORD = /^[\p{L}\p{M}\p{N}.,;:'"‘’“”!?()/%+=€£¥…›↻–—-]+$/u;
var ACTIVE_WORD = /:\/\/|www\.|:[\w+-]+:|gh-\d|^\//i;
function renderMarkdown(blocks, limit) {
  let parts = [];
  for (const room of ROOMS) {
    parts = blocks.map((block) => renderBlock(block, room)).filter(Boolean);
    if (parts.join("\n\n").length <= limit) return parts.join("\n\n");
  }
  while (parts.length > 0 && [...parts, CUT_NOTE].join("\n\n").length > limit) parts.pop();
  return [...parts, CUT_NOTE].join("\n\n");
}
function renderTitle(title, limit) {
  return clip(
    oneLine(title).trim().replace(/[@#](?=\w)/g, `$&${ZERO_WIDTH_SPACE}`),
    limit
  );
}
function renderBlock(block, room) {
  switch (block.type) {
    case "heading":
      return `### ${renderLine([block.text], room)}`;
    case "paragraph":
      return renderLine(block.content, room);
    case "list":
      return shortened(block.items, room.items).map((item, index) => `${block.ordered ? `${index + 1}.` : "-"} ${renderLine(item, room)}`).join("\n");
    case "preformatted": {
      const text = withoutCommentOpeners(clip(visible(block.text), room.characters));
      const fence = backticksAround(text, 3);
      return `${fence}text
${text}
${fence}`;
    }
  }
}
function shortened(items, most) {
  if (items.length <= most) return items;
  return [...items.slice(0, most / 2), [`\u2026 ${items.length - most} more \u2026`], ...items.slice(-most / 2)];
}
function renderLine(content, room) {
  return joinedText(content).map((inline) => renderInline(inline, room)).reduce((line, part) => line + (line.endsWith("`") && part.startsWith("`") ? " " : "") + part, "").trim().replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function joinedText(content) {
  const joined = [];
  for (const inline of content) {
    const continues = typeof inline === "string" && typeof joined.at(-1) === "string";
    joined.push(continues ? `${joined.pop()}${inline}` : inline);
  }
  return joined;
}
function renderInline(inline, room) {
  if (typeof inline === "string") return plainText(clip(oneLine(inline), room.characters));
  const text = clip(oneLine(inline.text).trim(), room.characters);
  if (text === "") return "";
  switch (inline.type) {
    case "strong":
      return `**${plainText(text)}**`;
    case "code":
      return codeSpan(text);
    case "link": {
      const address = new URL(inline.url).href.replace(/[`\\]/g, encodeURIComponent);
      return inline.text === inline.url ? `<${address}>` : `[${plainText(text)}](<${address}>)`;
    }
  }
}
function plainText(text) {
  return text.replace(/\S+/g, (word) => ORDINARY_WORD.test(word) && !ACTIVE_WORD.test(word) ? word : codeSpan(word));
}
function codeSpan(text) {
  const delimiter = backticksAround(text, 1);
  const padding = text.includes("`") ? " " : "";
  return `${delimiter}${padding}${withoutCommentOpeners(text)}${padding}${delimiter}`;
}
function backticksAround(text, least) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(Math.max(least, ...runs.map((run) => run.length + 1)));
}
function withoutCommentOpeners(text) {
  return text.replaceAll("<!--", `<${ZERO_WIDTH_SPACE}!--`);
}

// src/issues/body.ts
var MARKER_START = "<!-- tracewire:marker ";
var MARKER_END = " -->";
var SIGHTINGS_END = " <!-- tracewire:seen -->";
var DESCRIPTION_LIMIT = 3e4;
var SIGHTINGS_LIMIT = 2e3;
function renderDescription(blocks, marker) {
  return `${sightingsLine(marker)}

${renderMarkdown(blocks, DESCRIPTION_LIMIT)}`;
}
function withSightings(body, marker) {
  return replaceLine(body, (line) => line.trimEnd().endsWith(SIGHTINGS_END), sightingsLine(marker));
}
function markerLine(marker) {
  const json = JSON.stringify(marker).replaceAll("<", "\\u003c").replaceAll(">", "\\u003e");
  return `${MARKER_START}${json}${MARKER_END}`;
}
function markerIn(body) {
  const lines = body.split("\n");
  const line = lines[findLine(lines, isMarkerLine)];
  if (line === void 0) return "none";
  try {
    return readMarker(JSON.parse(line.trimEnd().slice(MARKER_START.length, -MARKER_END.length)));
  } catch {
    return readMarker(void 0);
  }
}
function withMarker(body, marker) {
  return replaceLine(body, isMarkerLine, markerLine(marker));
}
function sightingsLine(marker) {
  return `${renderMarkdown([describeSightings(marker)], SIGHTINGS_LIMIT)}${SIGHTINGS_END}`;
}
function isMarkerLine(line) {
  return line.startsWith(MARKER_START);
}
function replaceLine(body, matches, replacement) {
  const lines = body.split("\n");
  const index = findLine(lines, matches);
  if (index === -1) return body;
  return lines.with(index, lines[index]?.endsWith("\r") ? `${replacement}\r` : replacement).join("\n");
}
function findLine(lines, matches) {
  let openFence;
  for (const [index, line] of lines.entries()) {
    const fence = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (openFence) openFence = fence?.startsWith(openFence) && line.trim() === fence ? void 0 : openFence;
    else if (fence) openFence = fence;
    else if (matches(line)) return index;
  }
  return -1;
}

export {
  renderMarkdown,
  renderTitle,
  renderDescription,
  withSightings,
  markerLine,
  markerIn,
  withMarker
};
