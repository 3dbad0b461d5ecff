// Runs in the browser: the sandboxed frame that both test hosts put a widget in.

export function createFrame() {
  const element = document.createElement("iframe");
  element.title = "Widget";
  element.sandbox = "allow-scripts";
  element.style.cssText = "display:block;width:100%;border:0";
  document.body.replaceChildren(element);

  let contentHeight = 150;
  const layOut = () => (element.style.height = element.dataset.mode === "fullscreen" ? "100vh" : `${contentHeight}px`);
  const frame = {
    element,
    setHeight(height) {
      contentHeight = height;
      layOut();
    },
    setMode(mode) {
      element.dataset.mode = mode;
      layOut();
    },
  };
  frame.setMode("inline");
  return frame;
}
