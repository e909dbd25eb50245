// The samples of code in the docs.

import { globSync, readFileSync } from "node:fs";
import { ROOT } from "./harness.js";

/** Each block in a language, with a name that says where it is from. */
export function samples(language) {
  const pages = globSync(["README.md", "docs/*.md", "static/module/README.md"], { cwd: ROOT }).sort();
  return pages.flatMap((page) => {
    const blocks = readFileSync(ROOT + page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"));
    return [...blocks].map(([, source], at) => ({ name: `${page.replace(/\W/g, "_")}_${at + 1}`, source }));
  });
}

/** What a sample says that it prints: the comment after each call of `console.log`. */
export const printedBy = (source) => [...source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
