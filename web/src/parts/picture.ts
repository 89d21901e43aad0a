/** Saves the board on show as a PNG, with a caption below it. */
const WIDTH = 1000;
const MARGIN = 40;
const CAPTION = 34;

export async function savePicture(board: SVGSVGElement, caption: string): Promise<void> {
  const { width, height } = board.viewBox.baseVal;
  const scale = WIDTH / Math.max(width, height);
  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", String(width * scale));
  copy.setAttribute("height", String(height * scale));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const canvas = document.createElement("canvas");
  canvas.width = WIDTH + 2 * MARGIN;
  canvas.height = image.height + 3 * MARGIN + CAPTION;
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser can't draw the picture");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, (canvas.width - image.width) / 2, MARGIN);
  Object.assign(context, {
    fillStyle: "#1b1f27",
    font: `${CAPTION}px system-ui, sans-serif`,
    textAlign: "center",
  });
  context.fillText(caption, canvas.width / 2, canvas.height - MARGIN - CAPTION / 4, WIDTH);
  Object.assign(document.createElement("a"), {
    href: canvas.toDataURL(),
    download: "position.png",
  }).click();
}
