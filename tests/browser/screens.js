// Screenshots of a game that does not exist, drawn in the browser.

/** Where the cells start, and how far apart they are, in a picture of 600 by 1000. */
export const LEFT = 50;
export const TOP = 300;
export const PITCH = 100;

/** A `?` is a cell that is half lit. `transform` is a canvas's, for a photo that is not upright. */
export async function screenshot(page, { board, transform = [PITCH, 0, 0, PITCH, LEFT, TOP] }) {
  const bytes = await page.evaluate(
    async ([board, transform]) => {
      const canvas = new OffscreenCanvas(600, 1000);
      const context = canvas.getContext("2d");
      context.fillStyle = "#20163a";
      context.fillRect(0, 0, 600, 1000);
      context.fillStyle = "#fff";
      context.font = "48px sans-serif";
      context.fillText("Level 12    Moves: 0", 60, 150);
      context.setTransform(...transform);
      const colours = ["#463c66", "#ff6a4d", "#5fe08a"];
      board.split("/").forEach((row, y) => {
        [...row].forEach((state, x) => {
          context.fillStyle = colours[state] ?? colours[0];
          context.fillRect(x + 0.05, y + 0.05, 0.9, 0.9);
          if (state === "?") {
            context.fillStyle = colours[1];
            context.fillRect(x + 0.05, y + 0.05, 0.5, 0.9);
          }
        });
      });
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    },
    [board, transform],
  );
  return Buffer.from(bytes);
}

/** Waits until the dialog has a reading of the picture as it now stands, or a message. */
export const settled = (page) => page.waitForSelector("dialog:has(.photo [aria-busy=false]), dialog [role=alert]");

/** Chooses a file. */
export async function choose(page, buffer) {
  await page.getByTestId("picture-input").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  await settled(page);
}

/** Draws a screenshot, and chooses it. */
export const offer = async (page, picture) => choose(page, await screenshot(page, picture));
