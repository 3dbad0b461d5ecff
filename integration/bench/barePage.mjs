// A page that Playwright does not watch. Watching makes V8 work out source positions for every Error that is
// created, which parses the whole script again. React 19, which 1.0.0 has, creates some as it loads.
// No guest's browser pays that, so a watched page would flatter any widget that is compared with it.
import { EventEmitter, once } from "node:events";

/** Lends `use` a blank page in a context of its own, to `send` DevTools commands to and `evaluate` functions in. */
export async function withBarePage(browser, use) {
  const devtools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devtools.send("Target.createBrowserContext");
  const { targetId } = await devtools.send("Target.createTarget", { url: "about:blank", browserContextId });
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });

  const replies = new EventEmitter();
  devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
    const reply = JSON.parse(message);
    replies.emit(String(reply.id), reply);
  });
  let lastId = 0;
  async function send(method, params) {
    const id = ++lastId;
    const [[{ result, error }]] = await Promise.all([
      once(replies, String(id), { signal: AbortSignal.timeout(60_000) }),
      devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method, params }) }),
    ]);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async function evaluate(run, argument) {
    const expression = `(${run})(${JSON.stringify(argument)})`;
    const reply = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }

  try {
    return await use({ send, evaluate });
  } finally {
    await devtools.send("Target.disposeBrowserContext", { browserContextId });
    await devtools.detach();
  }
}
