/**
 * Sets text that changes on every frame. `textContent` would replace the text's node, and for a new node Chromium
 * restyles all that a `:has()` rule could reach, which is most of the page.
 */
export function writeFrameText(element: Element, text: string): void {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
