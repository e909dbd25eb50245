// The languages of the built site, and their messages.

import { readFileSync, readdirSync } from "node:fs";
import { DIST } from "./harness.js";

const read = (file) => [file.replace(".json", ""), JSON.parse(readFileSync(`${DIST}/languages/${file}`, "utf8"))];
const FILES = Object.fromEntries(readdirSync(`${DIST}/languages`).map(read));
export const OTHER_LANGUAGES = Object.keys(FILES).filter((tag) => tag !== "en");

/** Each message of the English file, beside its translation. */
export function pairs(tag) {
  return Object.entries(FILES.en).flatMap(([group, messages]) => Object.entries(messages).map(([name, english]) => [english, FILES[tag][group][name]]));
}

/** Matches the whole text of the message that has this English template. */
export function translated(tag, english) {
  const pattern = (template) => template.split(/\{[^}]*\}/).map((text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&")).join(".+");
  const templates = pairs(tag).filter(([source]) => source === english);
  return new RegExp(`^(${templates.map(([, template]) => pattern(template)).join("|")})$`, "i");
}
